# Verifies your solver on each pull request, and fails if it does more work than the base branch's.
# Copy this file to .github/workflows/solver.yml in your solver's repository, and adapt BUILD and
# SOLVER. Then set the repository variable NINEFOLD_REPOSITORY to the OWNER/NAME of Ninefold.
name: solver

on: pull_request

permissions:
  contents: read

env:
  BUILD: make # builds your solver in the current folder
  SOLVER: solver # the program that it makes

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          path: new
      - uses: actions/checkout@v4
        with:
          path: old
          ref: ${{ github.event.pull_request.base.sha }}
      - uses: actions/checkout@v4
        with:
          path: ninefold
          repository: ${{ vars.NINEFOLD_REPOSITORY }}

      - name: Build
        run: |
          sudo apt-get update
          sudo apt-get install -y valgrind
          ninefold/tools/run --version
          (cd old && sh -c "$BUILD")
          (cd new && sh -c "$BUILD")

      - name: Verify the answers
        run: |
          ninefold/build/bin/ninefold verify --external "new=new/$SOLVER" --claims unique \
            --junit verify.xml

      # A shared runner is noisy, and a count of instructions is not.
      - name: Compare with the base branch
        run: |
          ninefold/build/bin/ninefold bench ninefold/datasets/hard.txt --claims unique \
            --external "old=old/$SOLVER" --external "new=new/$SOLVER" --no-reference \
            --gate instructions --threshold 2 --html report.html \
            --format markdown >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: |
            verify.xml
            report.html
