ninefold_test(se ninefold_se)
