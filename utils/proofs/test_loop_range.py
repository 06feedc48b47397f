"""Z3 proofs of the conditions under which scf-for-loop-range-folding folds.

The proofs are over the integers, with wrapping spelled out, so they hold for
every step, offset and trip count. The width is a variable too: HALF, which
stands for 2^(w-1), is any number from 2 up. Each condition is then dropped in
turn, and Z3 must find a counterexample at four bits.

The source loop has `n` iterations, at lb + k*s, and its own increment does not
wrap. Its body computes f(i) = a*i + b modulo 2^w. The new loop starts at the
wrapped f(lb) and adds the wrapped a*s, so its variable is always right modulo
2^w. It is exact if its step is positive and it also stops after `n` iterations.
"""

import itertools
import subprocess
import unittest

PRELUDE = """
(declare-const HALF Int)
(assert (>= HALF 2))
(define-fun fits ((x Int)) Bool (and (<= (- HALF) x) (< x HALF)))
(define-fun max2 ((x Int) (y Int)) Int (ite (< x y) y x))
(declare-const a Int)
(declare-const s Int)
"""

# Z3 is slow at products of variables. So a theorem is proved for any functions that
# have the properties in `FACTS`, and the products are shown to have them.
PRODUCTS = """
(define-fun times_a ((x Int)) Int (* a x))
(define-fun times_s ((x Int)) Int (* s x))
(define-fun turns ((x Int)) Int (* 2 HALF x))
"""
ANY_FUNCTIONS = """
(declare-fun times_a (Int) Int)
(declare-fun times_s (Int) Int)
(declare-fun turns (Int) Int)
"""
FACTS = {
    "scales_zero": "(= (times_a 0) 0)",
    "scales_in_order": "(=> (and (> a 0) (< x y)) (< (times_a x) (times_a y)))",
    "scales_sums": "(= (times_a (+ x y)) (+ (times_a x) (times_a y)))",
    "steps_from_zero": "(= (times_s 0) 0)",
    "steps_in_order": "(=> (and (> s 0) (< x y)) (<= (+ (times_s x) s) (times_s y)))",
    "turns_from_zero": "(= (turns 0) 0)",
    "turns_in_order": "(=> (< x y) (<= (+ (turns x) (* 2 HALF)) (turns y)))",
}


def integers(names):
    return "".join(f"(declare-const {name} Int)\n" for name in names.split())


def fact(name, x="0", y="0"):
    return f"(assert (let ((x {x}) (y {y})) {FACTS[name]}))\n"


def wrapped(name, value):
    """Declares `name` as the signed w-bit number that is congruent to `value`."""
    return (
        integers(f"{name} {name}_turns")
        + f"(assert (and (fits {name}) (= {name} (- {value} (turns {name}_turns)))))"
        + fact("turns_from_zero")
        + in_order("turns_in_order", ["0", f"{name}_turns"])
    )


def in_order(name, points):
    return "".join(fact(name, x, y) for x, y in itertools.permutations(points, 2))


def loop(end="ub"):
    """The source loop, and the new one whose upper bound is f(`end`)."""
    return (
        integers("b lb ub n k")
        + """
(assert (and (fits a) (fits b) (fits lb) (fits ub) (fits s) (> s 0) (>= n 0)))
(define-fun f ((i Int)) Int (+ (times_a i) b))
(define-fun iv ((k Int)) Int (+ lb (times_s k)))
(define-fun exit () Int (iv n))
(assert (and (>= exit ub) (fits exit) (or (= n 0) (< (- exit s) ub))))
(assert (and (<= 0 k) (<= k n)))
"""
        + wrapped("new_ub", f"(f {end})")
        + wrapped("new_step", "(times_a s)")
        + wrapped("new_iv", "(f (iv k))")
        + fact("scales_zero")
        + fact("scales_sums", "(- exit s)", "s")
        + in_order("scales_in_order", ["0", "s"])
        + in_order("scales_in_order", ["lb", "ub", "(iv k)", "exit", "(+ ub s (- 1))"])
        + in_order("turns_in_order", ["new_ub_turns", "new_iv_turns"])
        + fact("steps_from_zero")
        + in_order("steps_in_order", ["0", "k", "n"])
    )


# The k-th test of the new loop, for any k up to n, agrees with the old one.
EXACT = "(and (> new_step 0) (= (< new_iv new_ub) (< k n)))"
CLAMPED = "(max2 lb ub)"


class Proof(unittest.TestCase):
    def solve(self, text):
        result = subprocess.run(
            ["z3", "-in", "-T:300"],
            input=f"{PRELUDE}{text}(check-sat)\n",
            capture_output=True,
            text=True,
            check=False,
        )
        return (result.stdout + result.stderr).strip()

    def refute(self, setting, conditions, goal):
        assumptions = "".join(f"(assert {condition})\n" for condition in conditions)
        return self.solve(f"{setting}{assumptions}(assert (not {goal}))\n")

    def assert_counterexample(self, setting, conditions, goal):
        four_bits = f"(assert (= HALF 8)){PRODUCTS}{setting}"
        self.assertEqual(self.refute(four_bits, conditions, goal), "sat")

    def assert_theorem(self, setting, conditions, goal):
        """The conditions imply `goal`, they can hold, and each is needed."""
        verdict = self.refute(ANY_FUNCTIONS + setting, conditions, goal)
        self.assertEqual(verdict, "unsat")
        self.assert_counterexample(setting, conditions, "false")
        for dropped in conditions:
            with self.subTest(dropped=dropped):
                others = [c for c in conditions if c != dropped]
                self.assert_counterexample(setting, others, goal)


class ByRanges(Proof):
    POSITIVE = ["(> a 0)", "(fits (times_a s))"]

    def test_four_values_fit(self):
        fit = ["(fits (f lb))", "(fits (f ub))", "(fits (f exit))"]
        self.assert_theorem(loop(), self.POSITIVE + fit, EXACT)

    def test_last_possible_value_stands_for_exit(self):
        fit = ["(fits (f lb))", "(fits (f ub))", "(fits (f (+ ub s (- 1))))"]
        self.assert_theorem(loop(), self.POSITIVE + fit, EXACT)

    def test_clamp_confines_the_conditions_to_loops_that_run(self):
        fit = [
            "(=> (> n 0) (>= (f lb) (- HALF)))",
            "(=> (> n 0) (< (f exit) HALF))",
        ]
        self.assert_theorem(loop(CLAMPED), self.POSITIVE + fit, EXACT)

    def test_empty_loop_needs_no_clamp_if_each_bound_fits_on_one_side(self):
        fit = ["(< (f lb) HALF)", "(>= (f ub) (- HALF))"]
        self.assert_theorem(loop() + "(assert (= n 0))", self.POSITIVE + fit, EXACT)

    def test_nsw_in_the_body_is_not_enough(self):
        nsw = ["(> n 0)", "(fits (f lb))", "(fits (f (- exit s)))"]
        self.assert_counterexample(loop(CLAMPED), self.POSITIVE + nsw, EXACT)


class ByAccess(Proof):
    """Every iteration confines the wrapped f(i) to the window [low, high].

    An access to f(i) itself, in [0, M), has low = 0 and high = M - 1. The proof is
    an induction: no increment wraps, so some one lift of f fits from lb to exit,
    and the proof by ranges applies to that lift.
    """

    WINDOW = integers("low high") + "(assert (fits low))"
    ROOM = "(< (+ high (times_a s)) HALF)"

    def test_no_increment_wraps(self):
        setting = (
            integers("value")
            + self.WINDOW
            + "(assert (and (fits value) (> s 0)))"
            + fact("scales_zero")
            + fact("scales_in_order", "0", "s")
            + wrapped("next", "(+ value (times_a s))")
        )
        conditions = ["(> a 0)", "(and (<= low value) (<= value high))", self.ROOM]
        self.assert_theorem(setting, conditions, "(= next (+ value (times_a s)))")

    def test_lift_that_stays_in_the_window_is_exact(self):
        # The lift differs from f by a multiple of 2^w, so its offset need not fit.
        setting = loop(CLAMPED).replace("(fits b)", "") + self.WINDOW
        conditions = [
            "(> a 0)",
            "(fits (times_a s))",
            self.ROOM,
            "(=> (> n 0) (<= low (f lb)))",
            # Only a body that returns, and always accesses, reaches the last one.
            "(=> (> n 0) (<= (f (- exit s)) high))",
        ]
        self.assert_theorem(setting, conditions, EXACT)

    def test_window_of_a_shifted_or_mirrored_index(self):
        for index, low, high in (
            ("(+ value rest)", "(- rest)", "(- last rest)"),
            ("(- rest value)", "(- rest last)", "rest"),
        ):
            with self.subTest(index=index):
                setting = (
                    integers("value rest last")
                    + "(assert (and (fits value) (fits last)))"
                    + wrapped("index", index)
                )
                conditions = [
                    "(and (<= 0 index) (<= index last))",
                    f"(>= {low} (- HALF))",
                    f"(< {high} HALF)",
                ]
                goal = f"(and (<= {low} value) (<= value {high}))"
                self.assert_theorem(setting, conditions, goal)

    def test_unit_step_never_wraps_whatever_the_bounds(self):
        """So a dimension needs no guard against another one being empty."""
        setting = integers("value end step") + (
            "(assert (and (fits value) (fits end) (< value end) (> step 0)))"
        )
        self.assert_theorem(setting, ["(= step 1)"], "(fits (+ value step))")


class Lemmas(Proof):
    def test_products_have_the_properties_that_the_proofs_use(self):
        for name, claim in FACTS.items():
            with self.subTest(name):
                verdict = self.refute(PRODUCTS + integers("x y"), [], claim)
                self.assertEqual(verdict, "unsat")

    def test_wrapping_does_not_raise_what_is_large_enough(self):
        setting = integers("x") + wrapped("y", "x")
        self.assert_theorem(setting, ["(>= x (- HALF))"], "(<= y x)")

    def test_wrapping_does_not_lower_what_is_small_enough(self):
        setting = integers("x") + wrapped("y", "x")
        self.assert_theorem(setting, ["(< x HALF)"], "(>= y x)")

    def test_any_multiple_is_recovered_from_the_new_variable(self):
        """With factor = -1, this is the subtraction left by a negative scale."""
        setting = (
            integers("factor b c i t")
            + "(define-fun j () Int (- (+ (* a i) b) (turns t)))"
            + "(define-fun old () Int (+ (* factor a i) c))"
            + "(define-fun new () Int (+ (* factor j) (- c (* factor b))))"
        )
        goal = "(= old (+ new (turns (* factor t))))"
        self.assertEqual(self.refute(PRODUCTS + setting, [], goal), "unsat")


if __name__ == "__main__":
    unittest.main()
