from tests.games.alpha_omega.support import calculate_reply


def test_segments_moved_by_override_and_disputed_score_range():
    raw_input = {"reaction": 20, "speed_level": 1, "fear_level": 3}
    segments = [
        calculate_reply("segments", **raw_input, segments_moved_by=moved_by)["segments"]
        for moved_by in ("nothing", None, "states-and-steps")
    ]
    assert segments == [[3, 6], [2, 4, 6], [2, 3, 5, 6]]
    disputed_scores = [
        score
        for score in range(1, 101)
        if "r6-four-segments" in calculate_reply("segments", reaction=score)["rulings"]
    ]
    assert disputed_scores == list(range(44, 59))
