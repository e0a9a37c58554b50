id: T2
title: Variance of a linear map

statement: >-
  The V of D-V-T-A. Most estimates are a fixed matrix times the noise. The matrix comes out of a
  mean once, and out of a variance twice, once on each side. Covariances expand like products, and
  independent pairs drop out.
display:
  - E[A eps] = A E[eps]
  - Var(A eps) = A Var(eps) A'
  - Cov(x + z, x + u) = Var(x) + Cov(x, u) + Cov(z, x) + Cov(z, u)

key_move: >-
  Get your quantity into the form of a constant plus `A eps`. Then read off its mean and variance.
slip: Writing `A' Var(eps) A`. With `A` of size `p` by `n`, only one order fits.

symbols:
  A: a matrix of constants, of any shape that fits
  z: one surveyor's error in measuring the area
  u: another surveyor's error
  x: a house's true floor area

questions:
  - ask: "`A` is a fixed matrix and `eps` is random. What are the mean and covariance of `A eps`?"
    answer: >-
      `A E[eps]` and `A Var(eps) A'`. It is the scalar rule, in which a constant comes out squared,
      with one factor on each side. `A` need not be square.
  - ask: "`x`, `z` and `u` are independent. What is `Cov(x + z, x + u)`?"
    answer: >-
      `Var(x)`. Of the four pairs, three are independent; only what the two sums share makes them
      move together.
  - ask: >-
      Use the rule for `Var(A eps)` to find the variance of the mean of `n` uncorrelated noise
      terms, each of variance `sigma^2`.
    answer: >-
      `A` is a row of `n` entries, each `1/n`. So the variance is `sigma^2 A A' = sigma^2/n`.

problems:
  - name: shared
    story: >-
      Two surveyors measure the same houses. The true area `x` has variance {Var(x)}, and their
      errors `z` and `u` have variances {Var(z)} and {Var(u)}. All three are independent. Find the
      covariance of their measurements.
    givens:
      Var(x): 200..900 step 50
      Var(z): 20..60 step 10
      Var(u): 20..60 step 10
    asks: Cov(x + z, x + u)
    value: Var(x)
    slips:
      - wrong: Var(x) + Var(z) + Var(u)
        says: >-
          You counted the errors. Each appears in only one measurement, so it has nothing to pair
          with.
      - wrong: 2 Var(x)
        says: You counted the true area twice. Only one of the four pairs is `Cov(x, x)`.
