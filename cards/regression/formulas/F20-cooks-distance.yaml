id: F20
title: Cook's distance
prerequisites: [F19, F7]

statement: >-
  Cook's distance adds up the squared shifts in all the fitted prices when one house is removed, in
  units of `p s^2`. To move the line, a house needs both a surprising price and unusual features.
display:
  - D_i = e_i^2 h_ii/(p s^2 (1 - h_ii)^2)

key_move: Square the leave-one-out residual, multiply by the leverage, and divide by `p s^2`.
slip: >-
  Leaving `1 - h_ii` unsquared. It comes from the leave-one-out residual, and all of that is
  squared.

symbols:
  D_i: Cook's distance, the influence of house `i` on the whole fit
  x_i: the features of house `i`, as a column
  w_hat_(-i): the weights from a fit that never saw house `i`

parts:
  - name: cook
    prompt: >-
      Type Cook's distance for house `i`, using its residual `e_i`, its leverage `h_ii`, the number
      of weights `p` and `s^2`.
    asks: D_i
    answer: e_i^2 h_ii/(p s^2 (1 - h_ii)^2)
    slips:
      - wrong: e_i^2 h_ii/(p s^2 (1 - h_ii))
        says: You left `1 - h_ii` unsquared. That form needs the standardised residual.
      - wrong: e_i^2 h_ii/(s^2 (1 - h_ii)^2)
        says: You dropped `p`, which makes it a distance per weight.
      - wrong: e_i^2/(p s^2 (1 - h_ii)^2)
        says: You dropped the leverage on top. With none, a house cannot move the fit.
      - wrong: e_i h_ii/(p s^2 (1 - h_ii)^2)
        says: You forgot to square the residual.
      - wrong: e_i^2 h_ii/(p s^2)
        says: You dropped `(1 - h_ii)^2`, and so used the flattered residual.
      - wrong: e_i^2 h_ii/(p (1 - h_ii)^2)
        says: You dropped `s^2`, which cancels the units.
      - wrong: e_i^2 h_ii^2/(p s^2 (1 - h_ii)^2)
        says: You squared the leverage on top, which counts only the house's own shift.
      - wrong: e_i^2 h_ii/(p s (1 - h_ii)^2)
        says: You divided by `s`. A squared residual needs `s^2`.
    problem:
      story: >-
        A fit with {p} weights has `s^2 = {s^2}`. One house has a residual of {e_i} and leverage
        {h_ii}. Find its Cook's distance.
      givens:
        p: 2..5
        s^2: one of 16, 25, 100
        e_i: 2..12 step 2
        h_ii: one of 0.2, 0.5, 0.6, 0.8

proof:
  - line: D_i = ||X (w_hat - w_hat_(-i))||^2/(p s^2)
    reason: "The definition: the squared shift in all the fitted prices, scaled to have no units."
  - line: w_hat - w_hat_(-i) = (X'X)^-1 x_i e_i/(1 - h_ii)
    reason: How the weights move when a house is dropped, from C13.
  - line: "||X (X'X)^-1 x_i||^2 = x_i' (X'X)^-1 x_i = h_ii"
    reason: The `X'X` in the middle cancels one inverse.
  - line: D_i = e_i^2 h_ii/(p s^2 (1 - h_ii)^2)
    reason: The scalar `e_i/(1 - h_ii)` leaves the norm squared.

questions:
  - ask: What is the difference between an outlier, a high-leverage house and an influential one?
    answer: >-
      An outlier has a surprising price, and a high-leverage house has unusual features. An
      influential one moves the fit when removed, which takes some of each: force on a long lever.
  - ask: A house has a Cook's distance above 1. Do you delete it?
    answer: >-
      Not for that alone. Check the record for errors, and whether the house belongs to the market
      that you are modelling. If it is sound, report the fit with and without it.

model:
  extends: leave one out
  define:
    D_i: "||X (w_hat - w_hat_(-i))||^2/(p s^2)"
  synonyms: {sigma_hat: s}
