id: Q6
title: Comparing models
prerequisites: [F4]

statement: >-
  Training `R^2` cannot fall when you add a feature, however useless, so it always votes for the
  larger model. Compare models by a score that charges for size, such as adjusted `R^2`, AIC or BIC,
  or by their error on houses that they have not seen.
display:
  - R^2_adj = 1 - (1 - R^2) (n - 1)/(n - k - 1)
  - n - k - 1 = n - p

key_move: >-
  Ask whether the fit improved by more than a column of random numbers would have improved it.
slip: >-
  Treating adjusted `R^2` as proof against junk. It rises whenever the new feature's t statistic is
  above 1 in size.

questions:
  - ask: Why can training `R^2` never fall when you add a feature?
    answer: >-
      The larger model can give the newcomer a weight of zero and match the old fit. Least squares
      does at least that well, so `RSS` cannot rise.
  - ask: How would you choose between price models with 5 and 25 features?
    answer: >-
      By cross-validated error, or failing that by AIC, BIC or adjusted `R^2`, all on the same
      houses and the same target. Never by training `R^2`. Of the three charges, adjusted `R^2` is
      the mildest, and BIC is usually the sternest.
  - ask: >-
      Ten features and an intercept, fitted to 50 houses, give `R^2 = 0.6`. What is adjusted `R^2`?
    answer: >-
      There are 11 weights, so it is `1 - 0.4 * 49/39`, about 0.497. Forgetting the intercept would
      give 0.510.
  - ask: Your model's `R^2` on test data is negative. Is that a bug?
    answer: >-
      Not necessarily. It means that the model does worse there than the test set's own mean price,
      as an overfitted model can. The floor at zero holds only on the training data, with an
      intercept.

problems:
  - name: adjusted
    story: >-
      A price model has {k} features and an intercept. On its {n} training houses it reaches
      `R^2 = {R^2}`. Find adjusted `R^2`.
    givens:
      k: 4..10
      n: k + (9..13 step 2)
      R^2: 0.6..0.8 step 0.02
    asks: R^2_adj
    value: 1 - (1 - R^2) (n - 1)/(n - k - 1)
    slips:
      - wrong: 1 - (1 - R^2) (n - 1)/(n - k)
        says: You forgot the intercept. There are `k + 1` weights.
      - wrong: 1 - (1 - R^2) (n - k - 1)/(n - 1)
        says: You flipped the degrees of freedom, which rewards extra features.
