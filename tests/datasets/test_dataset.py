from reference import datasets


def test_a_data_set_prints_its_size_its_classes_and_its_first_rows(write):
    path = write("cm,kg,kind\n1.5,?,a\n2,3,b\n4,5,\n6,7,a\n")
    assert repr(datasets.read(path)).split("\n") == [
        "data.csv: 4 rows of 2 features, with 1 missing value",
        "kind: a 2, b 1, no label 1",
        "cm   kg  kind",
        "1.5  ?   a",
        "2    3   b",
        "4    5   ?",
        "...",
    ]


def test_the_printed_form_does_not_grow_with_the_rows_features_or_classes(write):
    rows = (",".join([*["1"] * 500, f"c{k}"]) for k in range(100))
    assert len(repr(datasets.read(write("\n".join(rows)), header=False))) < 500


def test_a_doubtful_target_is_remarked_on(write):
    path = write("class,w,h\n" + "".join(f"{i % 2},5,{i * 3}\n" for i in range(12)))
    many, rival = datasets.read(path).remarks
    assert many.startswith("column 'h' has 12 labels in 12 rows")
    assert "`target='class'`" in rival
    assert datasets.read(path, target="class").remarks == []


def test_a_feature_that_numbers_the_rows_is_remarked_on(write):
    path = write("X,w,c\n" + "".join(f"{i + 1},5,{i // 6}\n" for i in range(12)))
    (remark,) = datasets.read(path).remarks
    assert "`drop='X'`" in remark
