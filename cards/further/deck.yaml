name: further
title: Further derivations

order: [D1, D2, D12, D6, D4, D5, D3, D10, D11, D13, D14, D7, D9, D15, D8]

# One running example: sale prices in thousands of dollars, explained by floor area and the like.
symbols:
  n: how many houses are in the sample
  p: how many weights are fitted, counting the intercept
  x: the houses' floor areas
  y: the houses' sale prices, in thousands of dollars
  xbar: the mean floor area in the sample
  ybar: the mean sale price in the sample
  X: the `n` by `p` table of features, with a row for each house
  w: trial weights, free to vary while you search for the best
  w_hat: the weights that least squares picks from this sample
  beta: the weights that really generate prices
  y_hat: the prices that the fit gives the sample's own houses
  e: the residuals, each price less its fitted price
  eps: the noise, the part of each price that even the true weights leave unexplained
  sigma^2: the variance of the noise in one price
  S_xx: the summed squares of the areas about their mean
  S_yy: the summed squares of the prices about their mean
  S_xy: the summed products of area and price about their means
  TSS: the total sum of squares, your squared error if you priced every house at the mean
  RSS: the residual sum of squares, the squared error that remains after the fit
  R^2: the fraction of the variation in price that the fit explains
  I: the identity, the matrix that changes nothing
  E: the expectation, a long-run mean over fresh draws; whatever follows a bar is held fixed
  Var: the variance; of a vector, the matrix of all its variances and covariances
  Cov: the covariance, positive when two quantities tend to be high together
  plim: the value that an estimate closes in on as the sample grows without limit

# Each applies on a card that has the name on the right and lacks the one on the left.
synonyms:
  beta_hat: w_hat
  b_hat: w_hat
  theta_hat: w_hat
  SSR: RSS
  SSE: RSS
  SST: TSS
  S_yx: S_xy
  Sigma: Omega
  Id: I

models:
  # Least squares on fixed data.
  fit:
    sizes: {n: [11, 7, 9], p: [4, 3, 2]}
    indices: {i: n, j: p}
    given: {X: real n p, y: real n}
    define:
      w_hat: (X'X)^-1 X'y
    defaults:
      w_hat_OLS: (X'X)^-1 X'y
      x_i: X_i
      y_hat: X w_hat
      e: y - y_hat
      RSS: e'e
      H: X (X'X)^-1 X'
      iota: ones(n)
