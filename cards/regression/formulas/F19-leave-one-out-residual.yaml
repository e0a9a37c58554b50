id: F19
title: The leave-one-out residual
prerequisites: [F3]
proved_by: [C13]

statement: >-
  Every house pulls the line toward itself, and so hides a fraction `h_ii` of its own miss. Undo
  that, and you have the error that a fit without the house would make. It needs `h_ii < 1`.
display:
  - e_(-i) = e_i/(1 - h_ii)

key_move: >-
  The residual that you see is the fraction `1 - h_ii` of the honest one. Divide to get it back.
slip: >-
  Using the plain residual, or multiplying by `1 - h_ii`. Leaving a house out can only make its miss
  larger.

symbols:
  e_(-i): how far house `i` sold above the forecast of a fit that never saw it

parts:
  - name: loo
    prompt: >-
      Type the error on house `i` of a fit that leaves it out, using its ordinary residual `e_i` and
      its leverage `h_ii`.
    asks: e_(-i)
    answer: e_i/(1 - h_ii)
    slips:
      - wrong: e_i
        says: You dropped the leverage. The ordinary residual is flattered by the house's own pull.
      - wrong: e_i (1 - h_ii)
        says: You multiplied. Leaving a house out makes its miss larger.
      - wrong: e_i/(1 + h_ii)
        says: You added the leverage, which would shrink the miss.
      - wrong: e_i/sqrt(1 - h_ii)
        says: You took a root, which standardises a residual. Leave-one-out has none.
      - wrong: e_i/(1 - h_ii)^2
        says: You squared the divisor. That happens only when you square the whole residual.
      - wrong: e_i/h_ii
        says: You divided by the leverage. With no leverage, the residual should be unchanged.
      - wrong: e_i h_ii/(1 - h_ii)
        says: You gave how far the forecast moves. Add the original residual.
      - wrong: e_i/(1 - h_ii^2)
        says: You squared the leverage.
    problem:
      story: >-
        A house has leverage {h_ii} and a residual of {e_i} thousand dollars. What would its
        residual be under a fit that left it out?
      givens:
        h_ii: one of 0.2, 0.25, 0.4, 0.6, 0.75, 0.8
        e_i: "-24..36 step 3"
      require:
        - e_i != 0

questions:
  - ask: >-
      A mansion has leverage 0.9 and a residual of only 5 thousand dollars. Does the model price it
      well?
    answer: >-
      No. Without it, the model would miss by `5/(1 - 0.9) = 50` thousand. The residual is small
      because the mansion dragged the line to itself.
  - ask: What does a leverage of exactly 1 mean for leave-one-out?
    answer: >-
      That house alone determines some weight, as when it is the only one with a pool. Its residual
      is zero, and without it `X` loses full rank, so there is no unique forecast to score.

model: {extends: leave one out}
