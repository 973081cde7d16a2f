from dsense import Document, lang


def test_texts_get_the_same_tokens_together_as_alone(corpus):
    texts = ["", "Ali **geldi**[1] ama kalmadı.", "O gitti, bense kaldım", " \n", "GELDİ *ve* gitti.²"]
    documents = [*corpus[:8], *(Document("text", it) for it in texts), corpus[8]]
    assert lang.sentences_of_each(documents) == list(map(lang.DEFAULT.sentences_of, documents))
