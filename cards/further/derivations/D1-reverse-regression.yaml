id: D1
title: Regressing y on x, and x on y
level: core
target: 2:00
prerequisites: [C1]

statement: >-
  Swapping the two variables does not invert the slope. The two slopes multiply to the squared
  correlation, so they are reciprocals only when every point lies on one line.
display:
  - b_yx b_xy = r^2

task: >-
  With an intercept each time, `b_yx` is the least-squares slope of `y` on `x`, and `b_xy` that of
  `x` on `y`. Write down both, and find their product in terms of the correlation `r`.
asked_as:
  - You regress price on area, and I regress area on price. How are our two slopes related?
  - Is the slope of `x` on `y` one over the slope of `y` on `x`? Show me.

key_move: Both slopes have the same numerator. Each divides it by the spread of its own predictor.
slip: >-
  Solving the fitted line for `x`. That line minimises errors in price, and the reverse fit
  minimises errors in area.

symbols:
  b_yx: the slope of price on area, the extra price that you predict for a unit of area
  b_xy: the slope of area on price, the extra area that you predict for a unit of price
  r: the sample correlation of area with price
  t: a slope's t statistic, the slope over its standard error

derivation:
  - line: b_yx = S_xy/S_xx
    reason: A slope is the summed products over the predictor's summed squares.
  - line: b_xy = S_xy/S_yy
    reason: Swap the roles. The products are symmetric, so only the denominator changes.
  - line: b_yx b_xy = S_xy^2/(S_xx S_yy)
    reason: Multiply. The units cancel.
  - line: b_yx b_xy = r^2
    reason: That is the square of `r = S_xy/sqrt(S_xx S_yy)`, so it lies between 0 and 1.

slips:
  - wrong: b_xy = 1/b_yx
    says: You inverted the line. The reverse fit minimises different errors, so it is another line.
  - wrong: b_xy = S_xy/S_xx
    says: You kept the old denominator. Price is now the predictor, so divide by `S_yy`.
  - wrong: b_yx b_xy = r
    says: You lost the square. Each slope carries one factor of `r`.

questions:
  - ask: The slope of `y` on `x` is 2. What can the slope of `x` on `y` be?
    answer: >-
      It is `r^2/2`, so anything above 0 and up to `1/2`. It cannot be negative, since both slopes
      take the sign of `S_xy`.
  - ask: Both variables are standardised. What are the two slopes?
    answer: >-
      Both are `r`. Whichever way you predict, you predict something nearer to average than what you
      were given. That is regression to the mean.
  - ask: Do the two regressions have the same `R^2`, and the same t statistic for the slope?
    answer: >-
      Yes to both. `R^2 = r^2` and `t = r sqrt(n - 2)/sqrt(1 - r^2)` depend only on `r` and `n`, and
      neither knows which variable came first.

problems:
  - name: reverse
    story: >-
      Regressing price on area gives a slope of {b_yx}, and the two have correlation {r}. Find the
      slope of area on price.
    givens: {b_yx: "one of 1.25, 2, 2.5, 4, 5, 8", r: 0.2..0.9 step 0.1}
    asks: b_xy
    value: r^2/b_yx
    slips:
      - {wrong: 1/b_yx, says: "You inverted the slope, which is right only when `r^2 = 1`."}
      - {wrong: r/b_yx, says: "You forgot to square `r`."}

model:
  sizes: {n: [11, 7, 9]}
  indices: {i: n}
  given: {x: real n, y: real n}
  define:
    ddof: 1
    xbar: mean(x)
    ybar: mean(y)
    S_xx: sum_i (x_i - xbar)^2
    S_xy: sum_i (x_i - xbar) (y_i - ybar)
    S_yy: sum_i (y_i - ybar)^2
    r: S_xy/sqrt(S_xx S_yy)
    areas: "[ones(n), x]"
    prices: "[ones(n), y]"
    b_yx: "[0, 1]' (areas' areas)^-1 areas' y"
    b_xy: "[0, 1]' (prices' prices)^-1 prices' x"
  defaults:
    s_x: sqrt(S_xx/(n - ddof))
    s_y: sqrt(S_yy/(n - ddof))
    s_xy: S_xy/(n - ddof)
    sigma_x: s_x
    sigma_y: s_y
    rho: r
    r_xy: r
    R^2: r^2
  synonyms: {X: x, Y: y}
  cases:
    moments divided by n: {set: {ddof: 0}}
steps:
  the slope of area on price:
    - S_xy/S_yy
    - Cov(x, y)/Var(y)
    - r s_x/s_y
    - s_xy/s_y^2
results:
  the product of the slopes: [b_yx b_xy = r^2, r^2]
