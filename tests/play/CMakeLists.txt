ninefold_test(play ninefold_play)
