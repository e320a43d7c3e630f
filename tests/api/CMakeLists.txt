ninefold_test(api ninefold::ninefold)
