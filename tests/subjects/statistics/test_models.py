"""Fits against statsmodels and SciPy, and their printouts against R."""

import random

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.cluster import hierarchy

from quizgen.errors import QuizgenError, Redraw
from quizgen.exact import Undefined, value_of

SEEDS = range(3)


def policies(seed):
    source = np.random.RandomState(seed)
    n = [40, 90, 150][seed % 3]
    age, region = source.randint(18, 80, n), source.choice(["North", "east", "South"], n)
    income, exposure = source.gamma(4, 10 ** (seed % 5), n).round(1) + 1, source.uniform(0.2, 2, n).round(2)
    signal, trials = (age - 50) / 60 + 0.5 * (region == "North"), source.randint(3, 12, n)
    columns = {
        "age": age,
        "region": region,
        "sex": source.choice(["F", "M"], n),
        "income": income.round(1),
        "exposure": exposure,
        "trials": trials,
        "cost": (source.gamma(5, 60 * np.exp(signal)) + 1).round(2),
        "claims": source.poisson(4 * exposure * np.exp(signal)),
        "lapsed": source.binomial(1, 1 / (1 + np.exp(-signal))),
        "tens": np.full(n, 10),
        "share": source.binomial(10, 1 / (1 + np.exp(-signal))) / 10,
        "months": 12 * age,
    }
    return {name: column.tolist() for name, column in columns.items()}


def floats(values):
    return [float(value_of(each)) for each in values]


def lines(text):
    return [line.rstrip().expandtabs() for line in text.strip("\n`").splitlines()]


def in_r(data):
    return "dat <- data.frame({})\n".format(
        ", ".join(f"{name} = c({str(values)[1:-1]})" for name, values in data.items())
    )


GLMS = [
    ("cost ~ age + region", "gaussian", "identity", {"weights": "trials"}),
    ("cost ~ age", "gaussian", "log", {}),
    ("lapsed ~ age + region + income", "binomial", "logit", {}),
    ("lapsed ~ age * sex", "binomial", "probit", {}),
    ("share ~ age + sex", "binomial", "cloglog", {"weights": "tens"}),
    ("claims ~ age + region * sex + log(income)", "poisson", "log", {"offset": "log(exposure)"}),
    ("claims ~ sex", "poisson", "sqrt", {"weights": "trials"}),
    ("cost ~ age + I(age^2) + region", "Gamma", "log", {"weights": "trials"}),
    ("cost ~ age + sex", "Gamma", "inverse", {}),
    ("claims ~ age + months + sex", "poisson", "log", {}),
    ("exposure ~ age", "poisson", "log", {"weights": "trials"}),
    ("claims ~ 1", "poisson", "log", {}),
]
LMS = [
    "cost ~ age",
    "income ~ exposure",
    "log(cost) ~ region * age + sex",
    "cost ~ age + months + sex",
    "cost ~ 1",
    "cost ~ age + region + sex + income + exposure + trials + claims + lapsed + share + age:income",
]


def glm_call(model, family, link, more):
    return f'glm("{model}", "{family}", "{link}"' + "".join(f', {key}="{text}"' for key, text in more.items()) + ")"


def printed_by_r(r, data, calls):
    # Levels are ordered as in an English locale, whichever R runs in.
    ordered = 'dat$region <- factor(dat$region, c("east", "North", "South"))\n' if "region" in data else ""
    return map(lines, r(in_r(data) + ordered + '\ncat("=====")\n'.join(calls)).split("====="))


@pytest.mark.parametrize("seed", SEEDS)
def test_glm_printouts_are_those_of_r(work_out, r, seed):
    data = policies(seed)
    calls = [
        f'summary(glm({model}, family = {family}(link = "{link}"), data = dat'
        + "".join(f", {key} = {text}" for key, text in more.items())
        + "))"
        for model, family, link, more in GLMS
    ]
    for each, theirs in zip(GLMS, printed_by_r(r, data, calls), strict=True):
        fit = work_out(glm_call(*each), **data)
        assert lines(fit.summary_with_residuals if "Deviance Residuals:" in theirs else fit.summary) == theirs


@pytest.mark.parametrize("seed", SEEDS)
def test_regression_printouts_are_those_of_r(work_out, r, seed):
    data = policies(seed)
    calls = [f"summary(lm({model}, data = dat))" for model in LMS]
    for model, theirs in zip(LMS, printed_by_r(r, data, calls), strict=True):
        assert lines(work_out(f'lm("{model}")', **data).summary) == theirs


@pytest.mark.parametrize("size", [2, 3, 7])
def test_a_few_residuals_are_all_printed(work_out, r, size):
    data = {"x": [1.3, 2.9, 4.1, 4.7, 7.7, 8.3, 9.1][:size], "y": [3.1, 7.3, 6.7, 11.9, 13.1, 19.3, 17.9][:size]}
    (theirs,) = printed_by_r(r, data, ["summary(lm(y ~ x, data = dat))"])
    assert lines(work_out("regression(y, x)", **data).summary) == theirs


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scale", ["true", "false"])
def test_component_printouts_are_those_of_r(work_out, r, seed, scale):
    names = ["age", "income", "exposure", "trials", "cost", "claims", "share"][: 3 + 2 * seed]
    data = {name: policies(seed)[name] for name in names}
    calls = [
        f"p <- prcomp(dat, scale. = {scale.upper()}); summary(p)",
        'sweep(p$rotation, 2, sign(p$rotation[1, ]), "*")',
    ]
    ours = work_out(f"principal_components({', '.join(names)}, scale={scale})", **data)
    assert [lines(ours.summary), lines(ours.rotation)] == list(printed_by_r(r, data, calls))


def test_components_agree_with_numpy(work_out):
    data = {name: policies(1)[name] for name in ("age", "cost", "claims")}
    ours = work_out("principal_components(age, cost, claims)", **data)
    table = np.array(list(data.values())).T
    variances, loadings = np.linalg.eigh(np.corrcoef(table.T))
    first = loadings[:, -1] * np.sign(loadings[0, -1])
    assert floats(ours.variances) == pytest.approx(variances[::-1])
    assert floats(ours.loadings(1)) == pytest.approx(first)
    assert floats(ours.scores(1)) == pytest.approx((table - table.mean(0)) / table.std(0, ddof=1) @ first)


def test_regression_agrees_with_statsmodels(work_out):
    data = policies(0)
    for predictors in (["age"], ["age", "income", "exposure"]):
        ours = work_out(f"regression(cost, {', '.join(predictors)})", **data)
        theirs = smf.ols(f"cost ~ {' + '.join(predictors)}", pd.DataFrame(data)).fit()
        assert floats(ours.coefficients) == pytest.approx(list(theirs.params))
        assert floats(ours.standard_errors) == pytest.approx(list(theirs.bse))
        assert floats(ours.p_values) == pytest.approx(list(theirs.pvalues))
        assert floats(ours.residuals) == pytest.approx(list(theirs.resid))
        assert floats([ours.r_squared, ours.adjusted_r_squared, ours.f_statistic]) == pytest.approx(
            [theirs.rsquared, theirs.rsquared_adj, theirs.fvalue]
        )


@pytest.mark.parametrize(
    ("model", "family", "link", "theirs"),
    [
        ("lapsed ~ sex + age", "binomial", "logit", sm.families.Binomial()),
        ("claims ~ sex + age", "poisson", "log", sm.families.Poisson()),
        ("cost ~ sex + age", "gamma", "log", sm.families.Gamma(sm.families.links.Log())),
    ],
)
def test_glms_agree_with_statsmodels(work_out, model, family, link, theirs):
    data = policies(1)
    ours = work_out(glm_call(model, family, link, {"offset": "log(exposure)"}), **data)
    fit = smf.glm(model, pd.DataFrame(data), family=theirs, offset=np.log(data["exposure"])).fit()
    assert floats(ours.coefficients) == pytest.approx(list(fit.params), rel=1e-3)
    assert floats(ours.standard_errors) == pytest.approx(list(fit.bse), rel=1e-3)
    assert floats(ours.pearson_residuals) == pytest.approx(list(fit.resid_pearson), abs=1e-3)
    assert floats([ours.deviance, ours.null_deviance]) == pytest.approx([fit.deviance, fit.null_deviance])
    if family != "gamma":
        assert floats([ours.aic, ours.bic]) == pytest.approx([fit.aic, fit.bic_llf])


def test_a_prediction_uses_the_printed_coefficients(work_out):
    call = 'glm("claims ~ age + region", "poisson", offset="log(exposure)", baseline={"region": "South"})'
    fit = work_out(call, **policies(1))
    assert fit.names == ["(Intercept)", "age", "regioneast", "regionNorth"]
    printed = {row[0]: float(row[1]) for row in map(str.split, lines(fit.summary)) if row and row[0] in fit.names}
    at_baseline = 3 * np.exp(printed["(Intercept)"] + 40 * printed["age"])
    south, north = (fit.predict(age=40, region=region, exposure=3) for region in ("South", "North"))
    assert floats([south, north]) == pytest.approx(
        [at_baseline, at_baseline * np.exp(printed["regionNorth"])], rel=1e-12
    )
    wrong = {each.mistake.id: float(each.value) for each in south.mistakes()}
    assert wrong["offset-left-out"] == pytest.approx(at_baseline / 3)
    assert wrong["link-not-undone"] == pytest.approx(np.log(at_baseline))


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("regression([1, 2, 4], [5, 5, 5]).coefficients[1]", "does not vary"),
        ("regression([4, 4, 4], [1, 2, 3]).r_squared", "does not vary"),
        ("regression([1, 5], [1, 2]).standard_errors[1]", "no degrees of freedom"),
        ("regression([1, 2, 3], [2, 4, 6]).statistics[1]", "perfect"),
        ("regression([1, 5, 2, 7], [1, 2, 3, 4], [2, 4, 6, 8]).coefficients[1]", "collinear"),
    ],
)
def test_what_the_data_leave_open_is_undefined(work_out, formula, reason):
    value = work_out(formula).value
    assert isinstance(value, Undefined) and reason in value.reason


@pytest.mark.parametrize(
    ("family", "y"),
    [("binomial", [0, 0, 0, 1, 1, 1]), ("binomial", [0, 0, 0, 1, 0, 1]), ("poisson", [0, 0, 0, 2, 5, 1])],
)
def test_separated_data_are_drawn_again(work_out, family, y):
    with pytest.raises(Redraw):
        work_out(f'glm("y ~ g", "{family}")', y=y, g=list("aaabbb"))


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ('glm("cost ~ aeg")', "'age'"),
        ('glm("cost ~ age", "binomial")', "0 or 1"),
        ('glm("cost ~ age", "gamma", "logit")', "no link"),
        ('glm("cost ~ age:sex")', "main effects"),
        ('lm("cost ~ age - 1")', "cannot use"),
        ('lm("cost ~ sex").predict(sex="X")', "no level"),
        ('lm("cost ~ age").predict()', "age="),
        ("regression(cost, [1, 2])", "has 2 values"),
    ],
)
def test_faults_are_named(work_out, formula, message):
    with pytest.raises(QuizgenError, match=message):
        work_out(formula, **policies(0))


@pytest.mark.parametrize("linkage", ["complete", "single", "average"])
@pytest.mark.parametrize(("method", "metric"), [("euclidean", "euclidean"), ("manhattan", "cityblock")])
def test_clustering_agrees_with_scipy(work_out, linkage, method, metric):
    source = random.Random(4)
    points = [[round(source.uniform(0, 50), 3) for _ in range(3)] for _ in range(9)]
    ours = work_out(f'hierarchy(distances(points, method="{method}"), "{linkage}")', points=points)
    theirs = hierarchy.linkage(points, linkage, metric)
    assert not ours.has_ties
    assert floats(ours.heights) == pytest.approx(theirs[:, 2])
    groups = hierarchy.fcluster(theirs, 3, "maxclust")
    expected = sorted(
        [label for label, at in zip(ours.labels, groups, strict=True) if at == each] for each in (1, 2, 3)
    )
    assert ours.clusters(3) == ours.cut(ours.heights[-3]) == expected


def test_given_distances_and_their_ties(work_out):
    for rows in ("[[3], [3, 8]]", "[[0, 3, 3], [3, 0, 8], [3, 8, 0]]"):
        tree = work_out(f"hierarchy(distances_from({rows}))")
        assert (tree.tree, tree.has_ties) == ([["A", "B", 3], "C", 8], True)
