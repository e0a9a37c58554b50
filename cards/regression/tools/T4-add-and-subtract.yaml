id: T4
title: Add and subtract

statement: >-
  The A of D-V-T-A. To split an error, route it through a well-chosen middle point, and square. If
  the point is a mean or a projection, the cross term vanishes, and you are left with Pythagoras.
display:
  - a - c = (a - b) + (b - c)
  - (a - c)^2 = (a - b)^2 + (b - c)^2 + 2 (a - b) (b - c)
  - E[(y_0 - c)^2] = Var(y_0) + (E[y_0] - c)^2

key_move: >-
  Choose the middle point that kills the cross term: the mean under an expectation, or the fitted
  value under a sum.
slip: Dropping the cross term without a reason. Saying why it is zero is the whole proof.

symbols:
  a: where you start, such as a sale price
  b: the middle point, such as a fitted or a mean price
  c: where you end, such as one fixed guess at the price

questions:
  - ask: Which constant `c` minimises `E[(y_0 - c)^2]`? Show it without calculus.
    answer: >-
      Add and subtract `E[y_0]`. The cross term is a constant times a deviation from the mean, so it
      averages zero. That leaves `Var(y_0) + (E[y_0] - c)^2`, which is least at the mean.
  - ask: >-
      What do you add and subtract to prove `TSS = ESS + RSS`, and why does the cross term vanish?
    answer: >-
      The fitted price `y_hat_i`. The residuals are orthogonal to the fitted prices and, given an
      intercept, sum to zero.
  - ask: How do you split an estimator's mean squared error into bias and variance?
    answer: >-
      Add and subtract the estimator's own mean. One piece is then a constant, the bias, and the
      other averages zero, so their product does too. Squared bias plus variance remains.

problems:
  - name: guess
    story: >-
      A house's sale price has mean {E[y_0]} thousand dollars and variance {Var(y_0)}. You guess
      {c}. Find your expected squared error.
    givens:
      E[y_0]: 300..500 step 50
      Var(y_0): 100..400 step 50
      c: E[y_0] + (5..20 step 5)
    asks: E[(y_0 - c)^2]
    value: Var(y_0) + (E[y_0] - c)^2
    slips:
      - wrong: Var(y_0)
        says: You left out the squared distance from your guess to the mean.
      - wrong: (E[y_0] - c)^2
        says: You left out the price's own variance.
