ninefold_test(rating ninefold_rating)
