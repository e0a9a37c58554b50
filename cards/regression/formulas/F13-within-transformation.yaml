id: F13
title: The within transformation
prerequisites: [F11]
proved_by: [C14]

statement: >-
  When each house sells several times, compare it only with itself. Subtracting a house's own means
  wipes out everything permanent about it. This is the transformation; least squares on the result
  is the fixed-effects estimator.
display:
  - y_it = beta x_it + a_i + eps_it
  - y_it - ybar_i = beta (x_it - xbar_i) + (eps_it - epsbar_i)

key_move: >-
  Average the model over one house's sales and subtract. A constant is its own average, so `a_i`
  goes.
slip: >-
  Demeaning the price and the feature but not the noise. Its mean ties each sale to all the others,
  which is why you need strict exogeneity.

symbols:
  y_it: what house `i` fetched at its sale number `t`
  x_it: the floor area of house `i` at that sale; extensions change it
  eps_it: the noise in that one sale
  a_i: the premium for all that never changes about house `i`, such as its plot
  ybar_i: the mean of the prices that house `i` has fetched
  xbar_i: the mean floor area of house `i` across its sales
  epsbar_i: the mean noise across the sales of house `i`
  beta: what a square metre really adds to the price
  T: how many times each house sells

parts:
  - name: within
    prompt: >-
      The model is `y_it = beta x_it + a_i + eps_it`. Type a sale's price less that house's mean
      price, using the model's terms and the house means `xbar_i` and `epsbar_i`.
    asks: y_it - ybar_i
    answer: beta (x_it - xbar_i) + (eps_it - epsbar_i)
    restates: [y]
    slips:
      - wrong: beta (x_it - xbar_i) + eps_it
        says: You forgot to demean the noise.
      - wrong: beta (x_it - xbar_i) + a_i + (eps_it - epsbar_i)
        says: You kept `a_i`. It equals its own mean, so it cancels.
      - wrong: beta (x_it - xbar_i)
        says: You dropped the noise. Demeaning removes only its house mean.
      - wrong: beta x_it + (eps_it - epsbar_i)
        says: You forgot to demean the feature.
      - wrong: beta x_it - xbar_i + (eps_it - epsbar_i)
        says: You lost a bracket. `beta` multiplies the mean as well.
      - wrong: beta (x_it - xbar_i) + (eps_it + epsbar_i)
        says: You added the mean noise. Every mean is subtracted.
      - wrong: beta (x_it - xbar_i) - (eps_it - epsbar_i)
        says: You flipped the sign of the noise.
      - wrong: (x_it - xbar_i) + (eps_it - epsbar_i)
        says: You dropped the slope `beta`.
    problem:
      story: >-
        A house averages {xbar_i} square metres over its sales, with mean noise {epsbar_i}. At its
        latest sale it had {x_it} square metres and noise {eps_it}. A square metre adds {beta}
        thousand dollars. How far above the house's mean price was that sale?
      givens:
        beta: 2..4
        xbar_i: 90..150 step 10
        x_it: xbar_i + (5..15 step 5)
        eps_it: 4..12
        epsbar_i: one of -3, -2, 2, 3

questions:
  - ask: Can a fixed-effects regression on repeat sales price a sea view?
    answer: >-
      Not if the view never changes. Its demeaned value is zero, so it vanishes along with `a_i`.
      Only features that vary within a house can be priced.
  - ask: Why does a lagged price bias a fixed-effects regression?
    answer: >-
      The demeaned lag and the demeaned noise contain the same past shocks, so they are correlated.
      With `T` sales of each house the bias is of order `1/T`, and adding houses does not shrink it.

model: {extends: panel, synonyms: {e: eps, ebar: epsbar, u: eps, ubar: epsbar, alpha: a, b: beta, w: beta}}
