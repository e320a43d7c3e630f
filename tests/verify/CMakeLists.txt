ninefold_test(verify ninefold_verify)
