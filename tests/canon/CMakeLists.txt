ninefold_test(canon ninefold_canon)
