id: Q7
title: RMSE against MAE
prerequisites: [Q1]

statement: >-
  Both give a typical miss in dollars. MAE counts every dollar of error alike. RMSE squares first,
  so the large misses dominate. An outlier moves both, but it moves RMSE more.
display:
  - RMSE = sqrt((1/n) sum_i e_i^2)
  - MAE = (1/n) sum_i |e_i|
  - MAE <= RMSE

key_move: Ask whether one miss of 20 is worse than two of 10. If it is, use RMSE.
slip: Calling MAE immune to outliers. It is only less sensitive.

symbols:
  RMSE: "the root mean squared error: square the misses, average, and take the root"
  MAE: the mean absolute error, the average size of a miss
  e: the misses on the test houses, in thousands of dollars

questions:
  - ask: When would you report RMSE, and when MAE?
    answer: >-
      RMSE when a large miss costs more than in proportion, since it punishes those hardest. MAE
      when the cost is per dollar, or when the largest misses may be bad records.
  - ask: Test residuals are 1, -2, 1 and 10. Find MAE and RMSE, and say what the 10 did.
    answer: >-
      MAE is 3.5, and RMSE is `sqrt(26.5)`, about 5.15. With a 1 in place of the 10 they would be
      1.25 and 1.32, so it multiplied MAE by 2.8 and RMSE by 3.9.
  - ask: Which forecast minimises RMSE, and which MAE?
    answer: >-
      The mean price minimises RMSE, and the median minimises MAE. House prices are skewed to the
      right, so aiming at MAE gives lower forecasts.
  - ask: Can RMSE be smaller than MAE?
    answer: >-
      No. The difference of their squares is the variance of the absolute errors. They are equal
      only when all the misses are the same size, and a wide gap points to a few large ones.

problems:
  - name: rmse
    story: On four test houses, a model's misses are `e`. Find its RMSE.
    givens:
      e: "[1..3, -4..-1, 1..3, 8..14]"
    let:
      n: rows(e)
    asks: RMSE
    value: sqrt(e'e/n)
    slips:
      - wrong: e'e/n
        says: You stopped at the mean squared error. Take the root.
      - wrong: "||e||_1/n"
        says: You gave the MAE.
      - wrong: sqrt(e'e)/n
        says: You took the root before dividing by `n`.
      - wrong: sqrt(e'e/(n - 1))
        says: You divided by `n - 1`. Nothing was fitted to these houses, so use `n`.

  - name: mae
    story: On four test houses, a model's misses are `e`. Find its MAE.
    givens:
      e: "[1..3, -4..-1, 1..3, 8..14]"
    let:
      n: rows(e)
    asks: MAE
    value: "||e||_1/n"
    slips:
      - wrong: mean(e)
        says: You let misses of opposite sign cancel. Take their sizes first.
      - wrong: sqrt(e'e/n)
        says: You gave the RMSE.
      - wrong: "||e||_1"
        says: You gave the total. Divide by the number of houses.
