from game.base.errors import suggestion


def test_a_suggestion_looks_past_case_and_is_left_out_when_nothing_is_close():
    assert suggestion("fooda03", ["FoodA03", "FoodB03"]) == "; did you mean FoodA03?"
    assert suggestion("teapot", ["FoodA03", "FoodB03"]) == ""
