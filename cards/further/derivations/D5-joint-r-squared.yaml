id: D5
title: The joint R² of two features
level: senior
target: 5:00
prerequisites: [C2, C4]
tools: [T4]

statement: >-
  Three correlations fix the `R^2` of a fit on two features. It is at least the better of the two
  separate fits, but their sum is no ceiling: it can be anything up to 1.
display:
  - R^2 = (r_1^2 + r_2^2 - 2 rho r_1 r_2)/(1 - rho^2)
  - max(r_1^2, r_2^2) <= R^2 <= 1

task: >-
  Standardised features `x_1` and `x_2` have correlations `r_1` and `r_2` with `y`, and `rho` with
  each other. Find the `R^2` of `y` on both, and show that it is at least `r_1^2`.
asked_as:
  - >-
    You know how area and age each correlate with price, and with each other. What `R^2` do they
    reach together? Show that it cannot be worse than one alone.
  - >-
    Get the `R^2` of a two-feature regression from the correlation matrix, and bound it from below.

key_move: >-
  Standardise, so that the normal equations hold only correlations. Solve the 2 by 2 system, then
  complete the square.
slip: Adding the two separate values of `R^2`. That needs uncorrelated features.

symbols:
  x_1: floor area, standardised to mean 0 and variance 1
  x_2: the number of rooms, standardised
  y: the sale price, standardised
  r_1: the correlation of area with price
  r_2: the correlation of rooms with price
  rho: the correlation of area with rooms
  w_1: the fitted weight on standardised area
  w_2: the fitted weight on standardised rooms

derivation:
  - line: w_1 + rho w_2 = r_1, rho w_1 + w_2 = r_2
    reason: The normal equations. Between standardised variables, covariances are correlations.
  - line: w_1 = (r_1 - rho r_2)/(1 - rho^2), w_2 = (r_2 - rho r_1)/(1 - rho^2)
    reason: Solve the pair.
  - line: R^2 = Cov(y_hat, y) = w_1 r_1 + w_2 r_2
    reason: >-
      Price has variance 1, so `R^2 = Var(y_hat)`. The residual is uncorrelated with `y_hat`, so
      that is its covariance with `y`.
  - line: R^2 = (r_1^2 + r_2^2 - 2 rho r_1 r_2)/(1 - rho^2)
    reason: Put in the weights.
  - line: R^2 = r_1^2 + (r_2 - rho r_1)^2/(1 - rho^2) >= r_1^2
    reason: >-
      Add and subtract `rho^2 r_1^2` on top. The gain is a square, and by symmetry the same holds
      for `r_2`.
  - line: max(r_1^2, r_2^2) <= R^2 <= 1
    reason: The ceiling holds because the residual variance `1 - R^2` cannot be negative.

slips:
  - wrong: R^2 = r_1^2 + r_2^2
    says: You added the separate fits, which is right for uncorrelated features.
  - wrong: R^2 = (r_1^2 + r_2^2 + 2 rho r_1 r_2)/(1 - rho^2)
    says: You have the cross term's sign wrong. Inverting the matrix negates `rho`.
  - wrong: R^2 = r_1^2 + r_2^2 - 2 rho r_1 r_2
    says: You lost the determinant, `1 - rho^2`.

questions:
  - ask: Alone, two features give an `R^2` of 0.1 and of 0.2. What can they give together?
    answer: >-
      Anything from 0.2 to 1, depending on `rho`. Taking `r_2` as the larger, the floor comes at
      `rho = r_1/r_2`, where the weaker feature gets no weight.
  - ask: Can a feature that is uncorrelated with price improve the fit?
    answer: >-
      Yes. With `r_2 = 0`, `R^2 = r_1^2/(1 - rho^2)`. The second feature cancels a part of the first
      that has nothing to do with price, and is called a suppressor.
  - ask: Given `r_1` and `r_2`, what values can `rho` take?
    answer: >-
      Those that keep `R^2 <= 1`, which lie between `r_1 r_2 +- sqrt((1 - r_1^2) (1 - r_2^2))`.

problems:
  - name: joint
    story: >-
      Price has correlation {r_1} with area and {r_2} with rooms. Area and rooms have correlation
      {rho}. Find the `R^2` of price on both.
    givens: {r_1: 0.4..0.7 step 0.1, r_2: 0.1..0.5 step 0.1, rho: "one of -0.5, -0.2, 0.5, 0.6, 0.8"}
    require: [r_1^2 + r_2^2 - 2 rho r_1 r_2 < 1 - rho^2]
    asks: R^2
    value: (r_1^2 + r_2^2 - 2 rho r_1 r_2)/(1 - rho^2)
    slips:
      - {wrong: r_1^2 + r_2^2, says: "You added the separate fits, and ignored `rho`."}
      - {wrong: r_1^2 + r_2^2 - 2 rho r_1 r_2, says: "You forgot to divide by `1 - rho^2`."}

model:
  sizes: {n: [11, 7, 9]}
  indices: {i: n}
  given: {area: real n, rooms: real n, price: real n}
  define:
    ddof: 0
    x_1: (area - mean(area))/sqrt(Var(area))
    x_2: (rooms - mean(rooms))/sqrt(Var(rooms))
    y: (price - mean(price))/sqrt(Var(price))
    r_1: Cov(x_1, y)
    r_2: Cov(x_2, y)
    rho: Cov(x_1, x_2)
    X: "[x_1, x_2]"
    w_hat: (X'X)^-1 X'y
    y_hat: X w_hat
    R^2: 1 - ||y - y_hat||^2/||y||^2
  defaults:
    w: w_hat
    w_1: "[1, 0]' w_hat"
    w_2: "[0, 1]' w_hat"
    b_1: w_1
    b_2: w_2
    beta_1: w_1
    beta_2: w_2
    r: "[r_1, r_2]"
    C: "[[1, rho], [rho, 1]]"
    Sigma: C
    e: y - y_hat
    RSS: e'e
    TSS: y'y
    ESS: y_hat' y_hat
  cases:
    moments divided by n - 1: {set: {ddof: 1}}
steps:
  the weights, or the part of one feature that is new:
    - r_1 - rho r_2
    - w_1 r_1 + w_2 r_2
    - C^-1
    - "[[1, -rho], [-rho, 1]]"
    - x_2 - rho x_1
  why a second feature cannot lower the fit:
    - (r_2 - rho r_1)^2
    - nested
    - cannot lower
    - cannot decrease
    - never lower
    - never decrease
    - special case
results:
  the joint fit:
    - (r_1^2 + r_2^2 - 2 rho r_1 r_2)/(1 - rho^2)
    - r_1^2 + (r_2 - rho r_1)^2/(1 - rho^2)
  the lower bound:
    - r_1^2
    - R^2 - r_1^2
    - (r_2 - rho r_1)^2/(1 - rho^2)
    - max(r_1^2, r_2^2)
    - at least
    - cannot lower
    - cannot decrease
