ninefold_test(bench ninefold_bench)
