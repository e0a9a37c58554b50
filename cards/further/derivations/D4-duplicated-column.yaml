id: D4
title: A duplicated column
level: senior
target: 4:00
prerequisites: [C2, F15]
tools: [T1]

statement: >-
  With a feature entered twice, least squares fixes only the sum of its two weights. Ridge has one
  solution, which shares the weight equally and shrinks the total as if the penalty were halved.
display:
  - "least squares: w_1 + w_2 = (x'y)/(x'x)"
  - "ridge: w_1 = w_2 = (x'y)/(2 x'x + lambda)"

task: >-
  The centred feature `x` is entered twice, so `RSS = ||y - w_1 x - w_2 x||^2`. Find all the
  least-squares weights `w_1` and `w_2`. Then find those that minimise
  `L = RSS + lambda (w_1^2 + w_2^2)`.
asked_as:
  - >-
    Floor area went into your model twice, under two names, and is its only feature. What does least
    squares do? What does ridge do?
  - Regress on two identical columns. Solve it without a penalty, then with a squared one.

key_move: >-
  The fit sees only `w_1 + w_2`. For ridge, subtract one first-order condition from the other.
slip: >-
  Giving each copy half of the one-column ridge weight. Sharing halves the penalty, so the total is
  shrunk less.

symbols:
  x: the floor areas less their mean, as one column
  y: the sale prices less their mean, as one column
  w_1: the weight on the first copy of area
  w_2: the weight on the second copy of area
  RSS: the squared error that the two weights leave
  lambda: the price charged for large weights, a positive number that you choose
  m: how many copies of area there are
  L: the ridge loss, the squared errors plus the charge

derivation:
  - line: RSS = ||y - (w_1 + w_2) x||^2
    reason: Only the sum of the weights reaches the fit.
  - line: dRSS/dw_1 = 0 => w_1 + w_2 = (x'y)/(x'x)
    reason: >-
      The condition for `w_2` is the same. One equation in two unknowns leaves a whole line of
      solutions.
  - line: dL/dw_1 = -2 x'y + 2 (w_1 + w_2) x'x + 2 lambda w_1
    reason: The penalty adds a term that sees `w_1` alone.
  - line: dL/dw_1 - dL/dw_2 = 2 lambda (w_1 - w_2)
    reason: The shared part cancels. Both slopes are zero at the minimum, so the weights are equal.
  - line: w_1 = w_2 => (2 x'x + lambda) w_1 = x'y
    reason: Put that back into either condition.
  - line: w_1 = w_2 = (x'y)/(2 x'x + lambda)
    reason: As `lambda` falls to zero, each copy gets half of the least-squares slope.

slips:
  - wrong: w_1 = (x'y)/(2 (x'x + lambda))
    says: You halved the one-column ridge weight. Sharing also halves the penalty.
  - wrong: w_1 = (x'y)/(x'x + lambda)
    says: You solved for one copy as if the other were absent.
  - wrong: w_1 + w_2 = (2 x'y)/(x'x)
    says: You gave each copy the whole slope. They have to share it.

questions:
  - ask: Are the least-squares predictions unique, though the weights are not?
    answer: >-
      Yes. They are the projection of `y` onto the span of the columns, and a copy adds nothing to
      that span. A new house is priced the same too, provided that its two copies agree.
  - ask: What does lasso do with the two copies?
    answer: >-
      It is indifferent. Any split of the total with no opposing signs has the same fit and the same
      `|w_1| + |w_2|`, so the solver decides. Adding a squared penalty, as the elastic net does,
      makes the shares equal.
  - ask: What does ridge do with `m` copies?
    answer: >-
      Each gets `(x'y)/(m x'x + lambda)`, so the total is `(x'y)/(x'x + lambda/m)`. Copying a
      feature is a way of penalising it less.

problems:
  - name: share
    story: >-
      Centred area has `S_xx = {S_xx}`, and `S_xy = {S_xy}` with price. It is entered twice in a
      ridge regression with `lambda = {lambda}`. What weight does each copy get?
    givens: {S_xx: 4..12, lambda: 2..8 step 2, S_xy: (2 S_xx + lambda) * (2..6)/2}
    asks: w_1
    value: S_xy/(2 S_xx + lambda)
    slips:
      - wrong: S_xy/(2 (S_xx + lambda))
        says: You halved the one-column ridge weight. Sharing also halves the penalty.
      - wrong: S_xy/(S_xx + lambda)
        says: You solved for one copy as if the other were absent.

model:
  sizes: {n: [11, 7, 9]}
  indices: {i: n}
  given: {x: real n, y: real n, w_1: real, w_2: real, lambda: positive, split: real}
  define:
    RSS(w_1, w_2): "||y - w_1 x - w_2 x||^2"
    L(w_1, w_2): RSS + lambda (w_1^2 + w_2^2)
  defaults:
    X: "[x, x]"
    w: "[w_1, w_2]"
    S_xx: x'x
    S_xy: x'y
    w_hat: (x'y)/(x'x)
  cases:
    at a least-squares solution: {set: {w_1: split, w_2: (x'y)/(x'x) - split}}
    at the ridge solution:
      set: {w_1: (x'y)/(2 x'x + lambda), w_2: (x'y)/(2 x'x + lambda)}
    w for the shared weight:
      set: {w: (x'y)/(2 x'x + lambda), w_1: (x'y)/(2 x'x + lambda), w_2: (x'y)/(2 x'x + lambda)}
steps:
  the condition for the ridge minimum:
    - lambda w_1
    - lambda w_1^2
    - symmetr
    - lambda (w_1 - w_2)
    - (2 x'x + lambda) w_1
    - (2 x'x + lambda) w
    - X'X + lambda I
    - lambda (w_1 + w_2)^2
results:
  the least-squares solutions: [w_1 + w_2 = (x'y)/(x'x)]
  the ridge solution: [(x'y)/(2 x'x + lambda)]
