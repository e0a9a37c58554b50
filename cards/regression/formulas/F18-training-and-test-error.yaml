id: F18
title: Training and test error
prerequisites: [F7]
proved_by: [C15]

statement: >-
  The noise that a fit memorises flatters it on the training prices and hurts it on fresh ones, by
  the same amount. This assumes a correct model, `Var(eps | X) = sigma^2 I`, and fresh prices at the
  same features.
display:
  - E[MSE_train] = sigma^2 (1 - p/n)
  - E[MSE_test] = sigma^2 (1 + p/n)

key_move: >-
  Start at `sigma^2`. Each weight moves the training error down by `sigma^2/n`, and the test error
  up by the same.
slip: >-
  Giving the gap as `p sigma^2/n`. That is only the distance from each to `sigma^2`; the gap is
  twice as wide.

symbols:
  MSE_train: the fit's mean squared error on the prices that it learnt from
  MSE_test: its mean squared error if the same houses were sold again, with fresh noise

parts:
  - name: train
    prompt: >-
      A correct least-squares model has `p` weights, `n` houses and noise variance `sigma^2`. Type
      its expected mean squared error on the training prices.
    asks: E[MSE_train]
    answer: sigma^2 (1 - p/n)
    slips:
      - wrong: sigma^2 (1 + p/n)
        says: You gave the test error. On its own data, a fit looks better than the truth.
      - wrong: sigma^2
        says: You forgot that the fit absorbs some of the noise.
      - wrong: sigma^2 (n - p)
        says: You gave the expected `RSS`. Divide by `n` for the mean.
      - wrong: sigma^2 p/n
        says: You gave the part that the fit absorbs, not the part that is left.
      - wrong: sigma^2 (1 - 2 p/n)
        says: You took off the whole gap. Training error sits only half of it below `sigma^2`.
      - wrong: sigma^2 (1 - n/p)
        says: You flipped the ratio. More houses bring the error up toward `sigma^2`.
      - wrong: sigma^2 - p/n
        says: You lost a bracket. The saving is in units of `sigma^2`.
      - wrong: sigma^2 (1 - (p + 1)/n)
        says: You counted the intercept twice. It is already in `p`.
    problem:
      story: >-
        A correct model with {p} weights in all is fitted to {n} houses. The noise is uncorrelated,
        with variance {sigma^2}. What mean squared error should you expect on the training prices?
      givens:
        sigma^2: 20..200 step 20
        n: one of 20, 25, 40, 50
        p: 3..9

  - name: test
    prompt: >-
      A correct least-squares model has `p` weights, `n` houses and noise variance `sigma^2`. Type
      its expected mean squared error on fresh prices for the same houses.
    asks: E[MSE_test]
    answer: sigma^2 (1 + p/n)
    slips:
      - wrong: sigma^2 (1 - p/n)
        says: You gave the training error. On fresh prices, memorised noise hurts.
      - wrong: sigma^2
        says: >-
          You forgot the error in the fitted weights. If you added `p sigma^2/n` to the training
          error, the gap is twice that.
      - wrong: sigma^2 (1 + 2 p/n)
        says: You added the whole gap to `sigma^2`. It is measured from the training error.
      - wrong: sigma^2 p/n
        says: You gave only the fit's variance. Fresh prices bring their own noise.
      - wrong: sigma^2 (n + p)
        says: You gave the summed error. Divide by `n` for the mean.
      - wrong: sigma^2 (1 + n/p)
        says: You flipped the ratio. More houses should help.
      - wrong: sigma^2 + p/n
        says: You lost a bracket. The cost is in units of `sigma^2`.
      - wrong: sigma^2 (1 + (p + 1)/n)
        says: You counted the intercept twice. It is already in `p`.
    problem:
      story: >-
        A correct model with {p} weights in all is fitted to {n} houses. The noise is uncorrelated,
        with variance {sigma^2}. The same houses sell again, with fresh noise. What mean squared
        error should you expect?
      givens:
        sigma^2: 20..200 step 20
        n: one of 20, 25, 40, 50
        p: 3..9

questions:
  - ask: >-
      You add a useless feature to a correct model. What happens to the expected training and test
      errors?
    answer: >-
      Training error falls by `sigma^2/n`, and test error at the same features rises by `sigma^2/n`.
      The model looks better by exactly as much as it has got worse.
  - ask: Does `sigma^2 (1 + p/n)` hold for houses with new features?
    answer: >-
      Only roughly, when `n` is far above `p`. New features usually cost more: with 50 houses and 25
      Gaussian features the error is about `2 sigma^2`, not `1.5 sigma^2`.

model: {extends: new prices}
