ninefold_test(report ninefold_report)
