<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben on yedi yıllık matematik öğretmeniyim</Text><BeginOffset>25</BeginOffset><EndOffset>66</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu söylediğim zaman insanların yüzünde hep aynı ifade beliriyor, şu an sizde de var</Text><BeginOffset>68</BeginOffset><EndOffset>153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>84</BeginOffset><EndOffset>89</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanların yüzünde hep aynı ifade beliriyor, şu an sizde de var</Text><BeginOffset>90</BeginOffset><EndOffset>153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu söylediğim</Text><BeginOffset>68</BeginOffset><EndOffset>83</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bunu söylediğim zaman insanların yüzünde hep aynı ifade beliriyor, şu an sizde de var</Text><BeginOffset>68</BeginOffset><EndOffset>153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düğünde, takside, dişçi koltuğunda herkes bana ortaokulda yediği bir azarı anlatır</Text><BeginOffset>155</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Düğünde, takside, dişçi koltuğunda herkes bana ortaokulda yediği bir azarı anlatır</Text><BeginOffset>155</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koskoca adamlar, şirket yönetiyorlar, ameliyat yapıyorlar, ama tahtada çözemedikleri o havuz problemini unutamamışlar</Text><BeginOffset>239</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>298</BeginOffset><EndOffset>301</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koskoca adamlar, şirket yönetiyorlar, ameliyat yapıyorlar</Text><BeginOffset>239</BeginOffset><EndOffset>296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahtada çözemedikleri o havuz problemini unutamamışlar</Text><BeginOffset>302</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Düğünde, takside, dişçi koltuğunda herkes bana ortaokulda yediği bir azarı anlatır. Koskoca adamlar, şirket yönetiyorlar, ameliyat yapıyorlar, ama tahtada çözemedikleri o havuz problemini unutamamışlar</Text><BeginOffset>155</BeginOffset><EndOffset>356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kimse bir coğrafya öğretmenine böyle içini dökmüyor</Text><BeginOffset>358</BeginOffset><EndOffset>413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiç kimse bir coğrafya öğretmenine böyle içini dökmüyor</Text><BeginOffset>358</BeginOffset><EndOffset>413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş sene önce Mersin'de, çoğunlukla mevsimlik işçi çocuklarının okuduğu bir okula tayin oldum</Text><BeginOffset>415</BeginOffset><EndOffset>508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beş sene önce Mersin'de, çoğunlukla mevsimlik işçi çocuklarının okuduğu bir okula tayin oldum</Text><BeginOffset>415</BeginOffset><EndOffset>508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altıncı sınıfta Zehra diye bir kızım vardı</Text><BeginOffset>510</BeginOffset><EndOffset>552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altıncı sınıfta Zehra diye bir kızım vardı</Text><BeginOffset>510</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ders boyunca harıl harıl yazardı ve her sınavda bomboş kâğıt verirdi</Text><BeginOffset>554</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>587</BeginOffset><EndOffset>589</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ders boyunca harıl harıl yazardı</Text><BeginOffset>554</BeginOffset><EndOffset>586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sınavda bomboş kâğıt verirdi</Text><BeginOffset>590</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ders boyunca harıl harıl yazardı ve her sınavda bomboş kâğıt verirdi</Text><BeginOffset>554</BeginOffset><EndOffset>622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu bir türlü çözemiyorum</Text><BeginOffset>624</BeginOffset><EndOffset>654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Ben bunu bir türlü çözemiyorum</Text><BeginOffset>624</BeginOffset><EndOffset>654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün sınav kâğıtlarını pencerenin önünde okurken onunkine güneş vurdu</Text><BeginOffset>656</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>okurken</Text><BeginOffset>700</BeginOffset><EndOffset>707</EndOffset></Span></Conn>
    <Arg1><Span><Text>onunkine güneş vurdu</Text><BeginOffset>708</BeginOffset><EndOffset>728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün sınav kâğıtlarını pencerenin önünde okurken</Text><BeginOffset>656</BeginOffset><EndOffset>707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>onunkine güneş vurdu</Text><BeginOffset>708</BeginOffset><EndOffset>728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlar, kâğıt baştan aşağı kalem iziyle doluydu</Text><BeginOffset>730</BeginOffset><EndOffset>781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Arkadaşlar, kâğıt baştan aşağı kalem iziyle doluydu</Text><BeginOffset>730</BeginOffset><EndOffset>781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuk bütün soruları çözmüş, sonra hepsini tek tek silmiş</Text><BeginOffset>783</BeginOffset><EndOffset>840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>812</BeginOffset><EndOffset>817</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuk bütün soruları çözmüş</Text><BeginOffset>783</BeginOffset><EndOffset>810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini tek tek silmiş</Text><BeginOffset>818</BeginOffset><EndOffset>840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>842</BeginOffset><EndOffset>849</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuk bütün soruları çözmüş, sonra hepsini tek tek silmiş</Text><BeginOffset>783</BeginOffset><EndOffset>840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>izlerden okuyabildiğim kadarıyla yarısı doğruydu</Text><BeginOffset>850</BeginOffset><EndOffset>898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Çocuk bütün soruları çözmüş, sonra hepsini tek tek silmiş. Üstelik izlerden okuyabildiğim kadarıyla yarısı doğruydu</Text><BeginOffset>783</BeginOffset><EndOffset>898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teneffüste yanıma çağırıp sebebini sordum</Text><BeginOffset>900</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çağırıp</Text><BeginOffset>918</BeginOffset><EndOffset>925</EndOffset></Span></Conn>
    <Arg1><Span><Text>sebebini sordum</Text><BeginOffset>926</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teneffüste yanıma çağırıp</Text><BeginOffset>900</BeginOffset><EndOffset>925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Teneffüste yanıma çağırıp sebebini sordum</Text><BeginOffset>900</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedi ki, öğretmenim, boş bırakırsam tembel dersiniz, yanlış yaparsam aptal dersiniz</Text><BeginOffset>943</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bırakırsam</Text><BeginOffset>968</BeginOffset><EndOffset>978</EndOffset></Span></Conn>
    <Arg1><Span><Text>tembel dersiniz</Text><BeginOffset>979</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedi ki, öğretmenim, boş bırakırsam</Text><BeginOffset>943</BeginOffset><EndOffset>978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Dedi ki, öğretmenim, boş bırakırsam tembel dersiniz</Text><BeginOffset>943</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlış yaparsam aptal dersiniz</Text><BeginOffset>996</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaparsam</Text><BeginOffset>1003</BeginOffset><EndOffset>1011</EndOffset></Span></Conn>
    <Arg1><Span><Text>aptal dersiniz</Text><BeginOffset>1012</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlış yaparsam</Text><BeginOffset>996</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Dedi ki, öğretmenim, boş bırakırsam tembel dersiniz, yanlış yaparsam aptal dersiniz</Text><BeginOffset>943</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir yaşında bir çocuk bu hesabı yapmış ve tembelliği seçmiş</Text><BeginOffset>1028</BeginOffset><EndOffset>1090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1070</BeginOffset><EndOffset>1072</EndOffset></Span></Conn>
    <Arg1><Span><Text>On bir yaşında bir çocuk bu hesabı yapmış</Text><BeginOffset>1028</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tembelliği seçmiş</Text><BeginOffset>1073</BeginOffset><EndOffset>1090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>On bir yaşında bir çocuk bu hesabı yapmış ve tembelliği seçmiş</Text><BeginOffset>1028</BeginOffset><EndOffset>1090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben hayatımda kimseye aptal demedim</Text><BeginOffset>1092</BeginOffset><EndOffset>1127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1129</BeginOffset><EndOffset>1134</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben hayatımda kimseye aptal demedim</Text><BeginOffset>1092</BeginOffset><EndOffset>1127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o akşam düşündüm, yıllardır doğru cevabı duyunca gülümsüyorum, yanlışı duyunca başka kim söyleyecek diyorum</Text><BeginOffset>1135</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>1176</BeginOffset><EndOffset>1183</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülümsüyorum</Text><BeginOffset>1184</BeginOffset><EndOffset>1196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat o akşam düşündüm, yıllardır doğru cevabı duyunca</Text><BeginOffset>1129</BeginOffset><EndOffset>1183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Fakat o akşam düşündüm, yıllardır doğru cevabı duyunca gülümsüyorum</Text><BeginOffset>1129</BeginOffset><EndOffset>1196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlışı duyunca başka kim söyleyecek diyorum</Text><BeginOffset>1198</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>1206</BeginOffset><EndOffset>1213</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka kim söyleyecek diyorum</Text><BeginOffset>1214</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlışı duyunca</Text><BeginOffset>1198</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1244</BeginOffset><EndOffset>1248</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat o akşam düşündüm, yıllardır doğru cevabı duyunca gülümsüyorum, yanlışı duyunca başka kim söyleyecek diyorum</Text><BeginOffset>1129</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağzımla söylemediğimi günde kırk kere yüzümle söylüyorum</Text><BeginOffset>1249</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani ağzımla söylemediğimi günde kırk kere yüzümle söylüyorum</Text><BeginOffset>1244</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazartesi sınıfa boş bir turşu kavanozuyla girdim ve bütün silgileri topladım</Text><BeginOffset>1307</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1357</BeginOffset><EndOffset>1359</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pazartesi sınıfa boş bir turşu kavanozuyla girdim</Text><BeginOffset>1307</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün silgileri topladım</Text><BeginOffset>1360</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bütün silgileri topladım</Text><BeginOffset>1357</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz sekiz tane silgi, kokulusu, çileklisi, ısırılmışı</Text><BeginOffset>1386</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Pazartesi sınıfa boş bir turşu kavanozuyla girdim ve bütün silgileri topladım. Otuz sekiz tane silgi, kokulusu, çileklisi, ısırılmışı</Text><BeginOffset>1307</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni kural şuydu: Yanlışını silmek yerine yuvarlak içine alacaksın ve yanına o sırada ne düşündüğünü yazacaksın</Text><BeginOffset>1442</BeginOffset><EndOffset>1553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yeni kural şuydu</Text><BeginOffset>1442</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlışını silmek yerine yuvarlak içine alacaksın ve yanına o sırada ne düşündüğünü yazacaksın</Text><BeginOffset>1460</BeginOffset><EndOffset>1553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1477</BeginOffset><EndOffset>1483</EndOffset></Span></Conn>
    <Arg1><Span><Text>yuvarlak içine alacaksın</Text><BeginOffset>1484</BeginOffset><EndOffset>1508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlışını silmek</Text><BeginOffset>1460</BeginOffset><EndOffset>1476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1509</BeginOffset><EndOffset>1511</EndOffset></Span></Conn>
    <Arg1><Span><Text>yuvarlak içine alacaksın</Text><BeginOffset>1484</BeginOffset><EndOffset>1508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanına o sırada ne düşündüğünü yazacaksın</Text><BeginOffset>1512</BeginOffset><EndOffset>1553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yeni kural şuydu: Yanlışını silmek yerine yuvarlak içine alacaksın ve yanına o sırada ne düşündüğünü yazacaksın</Text><BeginOffset>1442</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıyamet koptu tabii</Text><BeginOffset>1555</BeginOffset><EndOffset>1574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>1576</BeginOffset><EndOffset>1585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kıyamet koptu tabii</Text><BeginOffset>1555</BeginOffset><EndOffset>1574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çalışkanlar perişan oldu</Text><BeginOffset>1586</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Özellikle çalışkanlar perişan oldu</Text><BeginOffset>1576</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sınıf birincimiz, defteri çirkinleşti diye iki ders ağladı</Text><BeginOffset>1612</BeginOffset><EndOffset>1670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1650</BeginOffset><EndOffset>1654</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki ders ağladı</Text><BeginOffset>1655</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>defteri çirkinleşti</Text><BeginOffset>1630</BeginOffset><EndOffset>1649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1688</BeginOffset><EndOffset>1690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sınıf birincimiz, defteri çirkinleşti diye iki ders ağladı</Text><BeginOffset>1612</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Velilerden biri</Text><BeginOffset>1672</BeginOffset><EndOffset>1687</EndOffset></Span><Span><Text>beni müdüre şikâyet etti</Text><BeginOffset>1691</BeginOffset><EndOffset>1715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1717</BeginOffset><EndOffset>1720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kıyamet koptu tabii. Özellikle çalışkanlar perişan oldu. Sınıf birincimiz, defteri çirkinleşti diye iki ders ağladı. Velilerden biri de beni müdüre şikâyet etti</Text><BeginOffset>1555</BeginOffset><EndOffset>1715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yuvarlakları okudukça ben mesleğimi yeniden öğrendim</Text><BeginOffset>1721</BeginOffset><EndOffset>1775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>okudukça</Text><BeginOffset>1736</BeginOffset><EndOffset>1744</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben mesleğimi yeniden öğrendim</Text><BeginOffset>1745</BeginOffset><EndOffset>1775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama o yuvarlakları okudukça</Text><BeginOffset>1717</BeginOffset><EndOffset>1744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1777</BeginOffset><EndOffset>1783</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o yuvarlakları okudukça ben mesleğimi yeniden öğrendim</Text><BeginOffset>1717</BeginOffset><EndOffset>1775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir oğlan, bir bölü iki ile bir bölü üçü toplamış, iki bölü beş bulmuş</Text><BeginOffset>1784</BeginOffset><EndOffset>1854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mesela bir oğlan, bir bölü iki ile bir bölü üçü toplamış, iki bölü beş bulmuş</Text><BeginOffset>1777</BeginOffset><EndOffset>1854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klasik hatadır, üstünü çizer geçersiniz</Text><BeginOffset>1856</BeginOffset><EndOffset>1895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Klasik hatadır, üstünü çizer geçersiniz</Text><BeginOffset>1856</BeginOffset><EndOffset>1895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanına ne yazmış biliyor musunuz? “İlk maçta iki penaltının birini attım, ikincide üçün birini, toplam beşte iki</Text><BeginOffset>1897</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1904</BeginOffset><EndOffset>1906</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk maçta iki penaltının birini attım, ikincide üçün birini, toplam beşte iki</Text><BeginOffset>1932</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanına ne yazmış biliyor musunuz</Text><BeginOffset>1897</BeginOffset><EndOffset>1929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk maçta iki penaltının birini attım, ikincide üçün birini, toplam beşte iki</Text><BeginOffset>1932</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>E, haklı çocuk</Text><BeginOffset>2012</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>E, haklı çocuk</Text><BeginOffset>2012</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gayet düzgün akıl yürütüyor, yalnızca başka bir sorunun cevabını veriyor</Text><BeginOffset>2028</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>yalnızca</Text><BeginOffset>2057</BeginOffset><EndOffset>2065</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gayet düzgün akıl yürütüyor</Text><BeginOffset>2028</BeginOffset><EndOffset>2055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka bir sorunun cevabını veriyor</Text><BeginOffset>2066</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Gayet düzgün akıl yürütüyor, yalnızca başka bir sorunun cevabını veriyor</Text><BeginOffset>2028</BeginOffset><EndOffset>2100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben on iki sene boyunca bu çocuklara dikkatsiz demişim</Text><BeginOffset>2102</BeginOffset><EndOffset>2156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2158</BeginOffset><EndOffset>2162</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben on iki sene boyunca bu çocuklara dikkatsiz demişim</Text><BeginOffset>2102</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yanlışın arkasında kendi içinde tutarlı küçük bir teori varmış</Text><BeginOffset>2163</BeginOffset><EndOffset>2229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Oysa her yanlışın arkasında kendi içinde tutarlı küçük bir teori varmış</Text><BeginOffset>2158</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O teoriyi görmediğiniz sürece aynı konuyu elli kere anlatmanızın hiçbir faydası yok</Text><BeginOffset>2231</BeginOffset><EndOffset>2314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>2254</BeginOffset><EndOffset>2260</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı konuyu elli kere anlatmanızın hiçbir faydası yok</Text><BeginOffset>2261</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O teoriyi görmediğiniz</Text><BeginOffset>2231</BeginOffset><EndOffset>2253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Bu arada</Text><BeginOffset>2316</BeginOffset><EndOffset>2324</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o yuvarlakları okudukça ben mesleğimi yeniden öğrendim. Mesela bir oğlan, bir bölü iki ile bir bölü üçü toplamış, iki bölü beş bulmuş. Klasik hatadır, üstünü çizer geçersiniz. Yanına ne yazmış biliyor musunuz? “İlk maçta iki penaltının birini attım, ikincide üçün birini, toplam beşte iki.” E, haklı çocuk! Gayet düzgün akıl yürütüyor, yalnızca başka bir sorunun cevabını veriyor. Ben on iki sene boyunca bu çocuklara dikkatsiz demişim. Oysa her yanlışın arkasında kendi içinde tutarlı küçük bir teori varmış. O teoriyi görmediğiniz sürece aynı konuyu elli kere anlatmanızın hiçbir faydası yok</Text><BeginOffset>1717</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müdür bey şikâyet dilekçesiyle dersime geldi, en arka sıraya oturdu</Text><BeginOffset>2325</BeginOffset><EndOffset>2392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu arada müdür bey şikâyet dilekçesiyle dersime geldi, en arka sıraya oturdu</Text><BeginOffset>2316</BeginOffset><EndOffset>2392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi tarihçidir, emekliliğine iki yıl kalmış, kravatsız gezmeyen bir beyefendi</Text><BeginOffset>2394</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu arada müdür bey şikâyet dilekçesiyle dersime geldi, en arka sıraya oturdu. Kendisi tarihçidir, emekliliğine iki yıl kalmış, kravatsız gezmeyen bir beyefendi</Text><BeginOffset>2316</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar ona da bir kâğıt verdiler ve gayet ciddi bir şekilde cebindeki silgiyi istediler</Text><BeginOffset>2477</BeginOffset><EndOffset>2566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2512</BeginOffset><EndOffset>2514</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuklar ona da bir kâğıt verdiler</Text><BeginOffset>2477</BeginOffset><EndOffset>2511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gayet ciddi bir şekilde cebindeki silgiyi istediler</Text><BeginOffset>2515</BeginOffset><EndOffset>2566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çocuklar ona da bir kâğıt verdiler ve gayet ciddi bir şekilde cebindeki silgiyi istediler</Text><BeginOffset>2477</BeginOffset><EndOffset>2566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamcağız kırk dakika kesirlerle boğuştu</Text><BeginOffset>2568</BeginOffset><EndOffset>2608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Adamcağız kırk dakika kesirlerle boğuştu</Text><BeginOffset>2568</BeginOffset><EndOffset>2608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkışta kâğıdını masama bıraktı, üstünde üç tane yuvarlak</Text><BeginOffset>2610</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çıkışta kâğıdını masama bıraktı, üstünde üç tane yuvarlak</Text><BeginOffset>2610</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dilekçeden bir daha haber alamadım</Text><BeginOffset>2669</BeginOffset><EndOffset>2705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O dilekçeden bir daha haber alamadım</Text><BeginOffset>2669</BeginOffset><EndOffset>2705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zamanla cuma günleri haftanın en güzel yanlışını seçmeye başladık</Text><BeginOffset>2707</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Zamanla cuma günleri haftanın en güzel yanlışını seçmeye başladık</Text><BeginOffset>2707</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazanan tahtaya çıkıyor ve madalya almışçasına gururla nerede yanıldığını anlatıyor</Text><BeginOffset>2774</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2798</BeginOffset><EndOffset>2800</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kazanan tahtaya çıkıyor</Text><BeginOffset>2774</BeginOffset><EndOffset>2797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>madalya almışçasına gururla nerede yanıldığını anlatıyor</Text><BeginOffset>2801</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>almışçasına</Text><BeginOffset>2809</BeginOffset><EndOffset>2820</EndOffset></Span></Conn>
    <Arg1><Span><Text>gururla nerede yanıldığını anlatıyor</Text><BeginOffset>2821</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve madalya almışçasına</Text><BeginOffset>2798</BeginOffset><EndOffset>2820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Kazanan tahtaya çıkıyor ve madalya almışçasına gururla nerede yanıldığını anlatıyor</Text><BeginOffset>2774</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adil olması için ben de yarışıyordum, iki kere birinciliğim var</Text><BeginOffset>2859</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2871</BeginOffset><EndOffset>2875</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben de yarışıyordum, iki kere birinciliğim var</Text><BeginOffset>2876</BeginOffset><EndOffset>2922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adil olması</Text><BeginOffset>2859</BeginOffset><EndOffset>2870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adil olması için ben de yarışıyordum, iki kere birinciliğim var</Text><BeginOffset>2859</BeginOffset><EndOffset>2922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi benden, sene sonunda bütün sınıfın fen lisesini kazandığını duymayı bekliyorsunuz</Text><BeginOffset>2924</BeginOffset><EndOffset>3011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şimdi benden, sene sonunda bütün sınıfın fen lisesini kazandığını duymayı bekliyorsunuz</Text><BeginOffset>2924</BeginOffset><EndOffset>3011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle bir şey olmadı</Text><BeginOffset>3013</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Öyle bir şey olmadı</Text><BeginOffset>3013</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortalama elli ikiden elli dokuza çıktı, hepsi bu</Text><BeginOffset>3034</BeginOffset><EndOffset>3082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ortalama elli ikiden elli dokuza çıktı, hepsi bu</Text><BeginOffset>3034</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nisanda çocukların üçte biri her yıl olduğu gibi aileleriyle tarlaya gitti</Text><BeginOffset>3084</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Öyle bir şey olmadı. Ortalama elli ikiden elli dokuza çıktı, hepsi bu. Nisanda çocukların üçte biri her yıl olduğu gibi aileleriyle tarlaya gitti</Text><BeginOffset>3013</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kavanozla çözülmeyecek dertleri var bu memleketin</Text><BeginOffset>3160</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Bununla birlikte</Text><BeginOffset>3215</BeginOffset><EndOffset>3231</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öyle bir şey olmadı. Ortalama elli ikiden elli dokuza çıktı, hepsi bu. Nisanda çocukların üçte biri her yıl olduğu gibi aileleriyle tarlaya gitti. Bir kavanozla çözülmeyecek dertleri var bu memleketin</Text><BeginOffset>3013</BeginOffset><EndOffset>3213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o dönem bana tek bir boş kâğıt gelmedi</Text><BeginOffset>3232</BeginOffset><EndOffset>3270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bununla birlikte o dönem bana tek bir boş kâğıt gelmedi</Text><BeginOffset>3215</BeginOffset><EndOffset>3270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zehra bu yıl lise üçte, hemşire olmak istiyor</Text><BeginOffset>3272</BeginOffset><EndOffset>3317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zehra bu yıl lise üçte, hemşire olmak istiyor</Text><BeginOffset>3272</BeginOffset><EndOffset>3317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçenlerde bana bir deneme sınavının fotoğrafını yolladı</Text><BeginOffset>3319</BeginOffset><EndOffset>3375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçenlerde bana bir deneme sınavının fotoğrafını yolladı</Text><BeginOffset>3319</BeginOffset><EndOffset>3375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfa yuvarlaklarla, oklarla, karalamalarla dolu, savaş alanı gibi</Text><BeginOffset>3377</BeginOffset><EndOffset>3443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3452</BeginOffset><EndOffset>3454</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sayfa yuvarlaklarla, oklarla, karalamalarla dolu, savaş alanı gibi</Text><BeginOffset>3377</BeginOffset><EndOffset>3443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altına</Text><BeginOffset>3445</BeginOffset><EndOffset>3451</EndOffset></Span><Span><Text>Hocam, on dördüncü soruda çok güzel bir yanlışım var” yazmış</Text><BeginOffset>3456</BeginOffset><EndOffset>3516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Altına da “Hocam, on dördüncü soruda çok güzel bir yanlışım var” yazmış</Text><BeginOffset>3445</BeginOffset><EndOffset>3516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam çocuğunuzun ödevinde bir hata görürseniz düzeltmeden önce bunu nasıl bulduğunu sorun</Text><BeginOffset>3518</BeginOffset><EndOffset>3611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görürseniz</Text><BeginOffset>3557</BeginOffset><EndOffset>3567</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzeltmeden önce bunu nasıl bulduğunu sorun</Text><BeginOffset>3568</BeginOffset><EndOffset>3611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam çocuğunuzun ödevinde bir hata görürseniz</Text><BeginOffset>3518</BeginOffset><EndOffset>3567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3580</BeginOffset><EndOffset>3584</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu nasıl bulduğunu sorun</Text><BeginOffset>3585</BeginOffset><EndOffset>3611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düzeltmeden</Text><BeginOffset>3568</BeginOffset><EndOffset>3579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3613</BeginOffset><EndOffset>3615</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu akşam çocuğunuzun ödevinde bir hata görürseniz düzeltmeden önce bunu nasıl bulduğunu sorun</Text><BeginOffset>3518</BeginOffset><EndOffset>3611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lütfen, sorarken yüzünüze dikkat edin</Text><BeginOffset>3616</BeginOffset><EndOffset>3653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorarken</Text><BeginOffset>3624</BeginOffset><EndOffset>3632</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzünüze dikkat edin</Text><BeginOffset>3633</BeginOffset><EndOffset>3653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve lütfen, sorarken</Text><BeginOffset>3613</BeginOffset><EndOffset>3632</EndOffset></Span></Arg2>
  </Relation>
</Document>
