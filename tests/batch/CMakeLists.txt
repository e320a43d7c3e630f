ninefold_test(batch ninefold_batch)
