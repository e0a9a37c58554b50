id: C8
title: The Gauss-Markov theorem
level: research
target: 5:00
prerequisites: [C6]
tools: [T2, T4]

statement: >-
  When the noise is exogenous, uncorrelated and of equal variance, no unbiased estimator that is
  linear in the prices has less variance than least squares, in any direction. It is BLUE: the best
  linear unbiased estimator.
display:
  - Var(w_tilde | X) - Var(w_hat | X) >>= 0

task: >-
  Prices follow `y = X beta + eps`, with full column rank, `E[eps | X] = 0` and
  `Var(eps | X) = sigma^2 I`. Show that any estimator `w_tilde = C y` that is unbiased for every
  `beta` has a covariance at least that of `w_hat`.
asked_as:
  - >-
    I have my own estimator. It is linear in the prices and unbiased, and the errors are spherical.
    Can it be more precise than yours?
  - In what sense is least squares the best that you can do? State it and prove it.

key_move: >-
  Write the rival's matrix as the least-squares one plus a difference `D`. Find what unbiasedness
  demands of `D`, and watch the cross terms go.
slip: >-
  Not noticing where `sigma^2 I` came in. It gives `Var(C y | X) = sigma^2 C C'`; without it, least
  squares is no longer guaranteed to be best.

symbols:
  w_tilde: a rival's weights, `C y`
  C: the rival's recipe, a `p` by `n` matrix that may depend on `X` but not on the prices
  D: what the rival does differently, `C - (X'X)^-1 X'`
  v: any combination of the weights that you might care about

derivation:
  - line: w_tilde = C y, C = (X'X)^-1 X' + D
    reason: Any linear rival is least squares plus some difference `D`.
  - line: E[w_tilde | X] = C X beta = beta + D X beta
    reason: The noise averages out, and the least-squares part returns `beta`.
  - line: E[w_tilde | X] = beta => D X = 0
    reason: "`D X beta` must vanish for every `beta`, and only the zero matrix does that."
  - line: Var(w_tilde | X) = C Var(eps | X) C' = sigma^2 C C'
    reason: The variance rule. This is where the noise has to be spherical.
  - line: C C' = (X'X)^-1 + (X'X)^-1 X'D' + D X (X'X)^-1 + D D' = (X'X)^-1 + D D'
    reason: Multiply out. One cross term holds `D X`, and the other its transpose.
  - line: Var(w_tilde | X) - Var(w_hat | X) = sigma^2 D D' >>= 0
    reason: >-
      Take away `sigma^2 (X'X)^-1`. For any `v`, `v'D D'v = ||D'v||^2 >= 0`, so the rival can only
      add variance.

slips:
  - wrong: Var(eps | X) = Omega => Var(w_tilde | X) = sigma^2 C C'
    says: This is where spherical noise is used. In general the variance is `C Var(eps | X) C'`.
  - wrong: Var(w_tilde | X) = sigma^2 C'C
    says: You put the transpose on the wrong side. The rule gives `C Var(eps | X) C'`.
  - wrong: D X = I
    says: >-
      You asked of `D` what unbiasedness asks of `C`. Least squares supplies the identity, so
      `D X = 0`.
  - wrong: Var(w_tilde | X) = sigma^2 ((X'X)^-1 - D D')
    says: You subtracted `D D'`, which would make every rival better.
  - wrong: Var(w_tilde | X) = C C'
    says: You dropped `Var(eps | X) = sigma^2 I`, the very assumption that the theorem rests on.

questions:
  - ask: When does least squares stop being the best linear unbiased estimator?
    answer: >-
      The guarantee goes when the noise has unequal variances or is correlated. Generalised least
      squares, which weights by `Omega^-1`, is then best, though in special cases the two coincide.
  - ask: Does Gauss-Markov need normal or independent noise?
    answer: >-
      Neither. The proof uses only means and covariances, so uncorrelated noise of equal variance is
      enough.
  - ask: >-
      Ridge can have a lower mean squared error than least squares. Does that contradict
      Gauss-Markov?
    answer: >-
      No. Ridge is linear but biased, so it is not in the contest. The theorem ranks only the
      unbiased.

model:
  extends: linear
  given: {excess: real p n, rival: real p n, uneven: spd n}
  noise: {eps: "N(0, sigma^2 shape)"}
  define:
    shape: I_n
    D: excess
    C: (X'X)^-1 X' + D
    w_tilde: C y
  cases:
    the rival is unbiased: {set: {excess: rival M}}
    noise that is not spherical:
      drops: true
      set: {shape: uneven}
      when: [Var(eps) = Omega, Var(eps | X) = Omega, heterosced, heterosked, any covariance]
      until: [sigma^2 I]
  defaults:
    Omega: Var(eps)
  variants:
    D: [D, -D]
steps:
  what unbiasedness requires: [D X, C X, C X - I, D X beta, C X beta]
  the rival's variance split in two:
    - D D'
    - Var(D y)
    - Var(w_tilde - w_hat)
    - C M C'
    - C C' - (X'X)^-1
    - C C'
results:
  that the difference is positive semi-definite:
    - Var(w_tilde) >= Var(w_hat)
    - Var(w_hat) + sigma^2 D D'
    - sigma^2 (X'X)^-1 + sigma^2 D D'
    - Var(w_tilde) - Var(w_hat)
    - sigma^2 D D'
    - semi
    - psd
