from reference.common.wording import short


def test_a_whole_number_is_written_out_up_to_nine_digits():
    assert (short(10**9 - 1), short(10**9)) == ("999999999", "1.000e+9")
