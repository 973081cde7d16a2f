<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>isteyerek</Text><BeginOffset>58</BeginOffset><EndOffset>67</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlamak istiyorum</Text><BeginOffset>68</BeginOffset><EndOffset>86</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden küçük bir şey isteyerek</Text><BeginOffset>37</BeginOffset><EndOffset>67</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sizden küçük bir şey isteyerek başlamak istiyorum</Text><BeginOffset>37</BeginOffset><EndOffset>86</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlerinizi kapatın ve şu kaydı dinleyin</Text><BeginOffset>88</BeginOffset><EndOffset>128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>108</BeginOffset><EndOffset>110</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gözlerinizi kapatın</Text><BeginOffset>88</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu kaydı dinleyin</Text><BeginOffset>111</BeginOffset><EndOffset>128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gözlerinizi kapatın ve şu kaydı dinleyin</Text><BeginOffset>88</BeginOffset><EndOffset>128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sizce ne</Text><BeginOffset>130</BeginOffset><EndOffset>141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>139</BeginOffset><EndOffset>141</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu insan tavada kızaran soğan olduğunu söylüyor</Text><BeginOffset>143</BeginOffset><EndOffset>192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sizce ne</Text><BeginOffset>130</BeginOffset><EndOffset>141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>200</BeginOffset><EndOffset>203</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu insan tavada kızaran soğan olduğunu söylüyor</Text><BeginOffset>143</BeginOffset><EndOffset>192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem</Text><BeginOffset>194</BeginOffset><EndOffset>199</EndOffset></Span><Span><Text>bozuk bir radyo olduğundan emindi</Text><BeginOffset>204</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>252</BeginOffset><EndOffset>259</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu insan tavada kızaran soğan olduğunu söylüyor. Annem ise bozuk bir radyo olduğundan emindi</Text><BeginOffset>143</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>az önce duyduğunuz şey, Grönland'da suyun kırk metre altında eriyen bir buzuldu</Text><BeginOffset>260</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>az önce duyduğunuz şey, Grönland'da suyun kırk metre altında eriyen bir buzuldu</Text><BeginOffset>260</BeginOffset><EndOffset>339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir akustik fizikçisiyim ve son on bir yılımı soğuk sulara mikrofon sarkıtarak geçirdim</Text><BeginOffset>341</BeginOffset><EndOffset>432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>370</BeginOffset><EndOffset>372</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir akustik fizikçisiyim</Text><BeginOffset>341</BeginOffset><EndOffset>369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son on bir yılımı soğuk sulara mikrofon sarkıtarak geçirdim</Text><BeginOffset>373</BeginOffset><EndOffset>432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sarkıtarak</Text><BeginOffset>413</BeginOffset><EndOffset>423</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>424</BeginOffset><EndOffset>432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son on bir yılımı soğuk sulara mikrofon sarkıtarak</Text><BeginOffset>373</BeginOffset><EndOffset>423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir akustik fizikçisiyim ve son on bir yılımı soğuk sulara mikrofon sarkıtarak geçirdim</Text><BeginOffset>341</BeginOffset><EndOffset>432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işe başladığımda balinaları kaydetmeye çalışıyordum</Text><BeginOffset>434</BeginOffset><EndOffset>488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başladığımda</Text><BeginOffset>441</BeginOffset><EndOffset>453</EndOffset></Span></Conn>
    <Arg1><Span><Text>balinaları kaydetmeye çalışıyordum</Text><BeginOffset>454</BeginOffset><EndOffset>488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işe başladığımda</Text><BeginOffset>434</BeginOffset><EndOffset>453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>490</BeginOffset><EndOffset>493</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu işe başladığımda balinaları kaydetmeye çalışıyordum</Text><BeginOffset>434</BeginOffset><EndOffset>488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiyortlar o kadar gürültülüydü ki tek bir balina bile duyamıyordum</Text><BeginOffset>494</BeginOffset><EndOffset>560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>504</BeginOffset><EndOffset>511</EndOffset></Span><Span><Text>ki</Text><BeginOffset>525</BeginOffset><EndOffset>527</EndOffset></Span></Conn>
    <Arg1><Span><Text>fiyortlar</Text><BeginOffset>494</BeginOffset><EndOffset>503</EndOffset></Span><Span><Text>gürültülüydü</Text><BeginOffset>512</BeginOffset><EndOffset>524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir balina bile duyamıyordum</Text><BeginOffset>528</BeginOffset><EndOffset>560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>fiyortlar o kadar gürültülüydü ki tek bir balina bile duyamıyordum</Text><BeginOffset>494</BeginOffset><EndOffset>560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaz boyunca bu cızırtıyı kayıtlarımdan silmek için uğraştım</Text><BeginOffset>562</BeginOffset><EndOffset>625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>612</BeginOffset><EndOffset>616</EndOffset></Span></Conn>
    <Arg1><Span><Text>uğraştım</Text><BeginOffset>617</BeginOffset><EndOffset>625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaz boyunca bu cızırtıyı kayıtlarımdan silmek</Text><BeginOffset>562</BeginOffset><EndOffset>611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>627</BeginOffset><EndOffset>632</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yaz boyunca bu cızırtıyı kayıtlarımdan silmek için uğraştım</Text><BeginOffset>562</BeginOffset><EndOffset>625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gece, gemideki aşçı bardağıma bir parça buzul buzu attı ve bardak tam olarak aynı sesi çıkarmaya başladı</Text><BeginOffset>633</BeginOffset><EndOffset>741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>693</BeginOffset><EndOffset>695</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gece, gemideki aşçı bardağıma bir parça buzul buzu attı</Text><BeginOffset>633</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bardak tam olarak aynı sesi çıkarmaya başladı</Text><BeginOffset>696</BeginOffset><EndOffset>741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>bir gece, gemideki aşçı bardağıma bir parça buzul buzu attı</Text><BeginOffset>633</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bardak tam olarak aynı sesi çıkarmaya başladı</Text><BeginOffset>696</BeginOffset><EndOffset>741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>743</BeginOffset><EndOffset>748</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gece, gemideki aşçı bardağıma bir parça buzul buzu attı ve bardak tam olarak aynı sesi çıkarmaya başladı</Text><BeginOffset>633</BeginOffset><EndOffset>741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yıldır çöpe attığım şey elimdeki en iyi veriymiş</Text><BeginOffset>749</BeginOffset><EndOffset>801</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>iki yıldır çöpe attığım şey elimdeki en iyi veriymiş</Text><BeginOffset>749</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki buz neden ses çıkarır</Text><BeginOffset>803</BeginOffset><EndOffset>829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>812</BeginOffset><EndOffset>817</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap, içinin havayla dolu olması</Text><BeginOffset>831</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki buz neden ses çıkarır</Text><BeginOffset>803</BeginOffset><EndOffset>829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevap, içinin havayla dolu olması</Text><BeginOffset>831</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kar yağarken tanelerin arasında küçük boşluklar kalır</Text><BeginOffset>866</BeginOffset><EndOffset>919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yağarken</Text><BeginOffset>870</BeginOffset><EndOffset>878</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanelerin arasında küçük boşluklar kalır</Text><BeginOffset>879</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kar yağarken</Text><BeginOffset>866</BeginOffset><EndOffset>878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kar yağarken tanelerin arasında küçük boşluklar kalır</Text><BeginOffset>866</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üstüne yeni katmanlar bindikçe bu boşluklar kapanır ve içlerindeki hava sıkışır</Text><BeginOffset>921</BeginOffset><EndOffset>1000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bindikçe</Text><BeginOffset>943</BeginOffset><EndOffset>951</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu boşluklar kapanır ve içlerindeki hava sıkışır</Text><BeginOffset>952</BeginOffset><EndOffset>1000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üstüne yeni katmanlar bindikçe</Text><BeginOffset>921</BeginOffset><EndOffset>951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>973</BeginOffset><EndOffset>975</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu boşluklar kapanır</Text><BeginOffset>952</BeginOffset><EndOffset>972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içlerindeki hava sıkışır</Text><BeginOffset>976</BeginOffset><EndOffset>1000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Üstüne yeni katmanlar bindikçe bu boşluklar kapanır ve içlerindeki hava sıkışır</Text><BeginOffset>921</BeginOffset><EndOffset>1000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı kabarcıklardaki basınç, arabanızın lastiğindekinin sekiz katıdır</Text><BeginOffset>1002</BeginOffset><EndOffset>1071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bazı kabarcıklardaki basınç, arabanızın lastiğindekinin sekiz katıdır</Text><BeginOffset>1002</BeginOffset><EndOffset>1071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buz eriyince de her biri minik bir şampanya mantarı gibi patlar</Text><BeginOffset>1073</BeginOffset><EndOffset>1136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>eriyince de</Text><BeginOffset>1077</BeginOffset><EndOffset>1088</EndOffset></Span></Conn>
    <Arg1><Span><Text>her biri minik bir şampanya mantarı gibi patlar</Text><BeginOffset>1089</BeginOffset><EndOffset>1136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buz eriyince</Text><BeginOffset>1073</BeginOffset><EndOffset>1085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1138</BeginOffset><EndOffset>1142</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buz eriyince de her biri minik bir şampanya mantarı gibi patlar</Text><BeginOffset>1073</BeginOffset><EndOffset>1136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duyduğunuz her çıtırtı, bin yıldır içeride bekleyen bir nefesin dışarı çıkışı</Text><BeginOffset>1143</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>duyduğunuz her çıtırtı, bin yıldır içeride bekleyen bir nefesin dışarı çıkışı</Text><BeginOffset>1143</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, bunun sizin için neden önemli olduğunu merak ediyor olabilirsiniz</Text><BeginOffset>1222</BeginOffset><EndOffset>1294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi, bunun sizin için neden önemli olduğunu merak ediyor olabilirsiniz</Text><BeginOffset>1222</BeginOffset><EndOffset>1294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Denize ulaşan buzullar kütlelerinin büyük bir kısmını suyun altında kaybediyor ve biz orayı göremiyoruz</Text><BeginOffset>1296</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1375</BeginOffset><EndOffset>1377</EndOffset></Span></Conn>
    <Arg1><Span><Text>Denize ulaşan buzullar kütlelerinin büyük bir kısmını suyun altında kaybediyor</Text><BeginOffset>1296</BeginOffset><EndOffset>1374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz orayı göremiyoruz</Text><BeginOffset>1378</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>biz orayı göremiyoruz</Text><BeginOffset>1378</BeginOffset><EndOffset>1399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uydular yalnızca yüzeye bakıyor</Text><BeginOffset>1401</BeginOffset><EndOffset>1432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1443</BeginOffset><EndOffset>1445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uydular yalnızca yüzeye bakıyor</Text><BeginOffset>1401</BeginOffset><EndOffset>1432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tekneyle</Text><BeginOffset>1434</BeginOffset><EndOffset>1442</EndOffset></Span><Span><Text>yaklaşamazsınız</Text><BeginOffset>1446</BeginOffset><EndOffset>1461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1463</BeginOffset><EndOffset>1468</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tekneyle de yaklaşamazsınız</Text><BeginOffset>1434</BeginOffset><EndOffset>1461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her an tepenize apartman büyüklüğünde bir parça düşebilir</Text><BeginOffset>1469</BeginOffset><EndOffset>1526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Tekneyle de yaklaşamazsınız, çünkü her an tepenize apartman büyüklüğünde bir parça düşebilir</Text><BeginOffset>1434</BeginOffset><EndOffset>1526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir keresinde bir robot göndermeyi denedik</Text><BeginOffset>1528</BeginOffset><EndOffset>1570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir keresinde bir robot göndermeyi denedik</Text><BeginOffset>1528</BeginOffset><EndOffset>1570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok güzel, sarı ve oldukça pahalı bir robottu</Text><BeginOffset>1572</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çok güzel, sarı ve oldukça pahalı bir robottu</Text><BeginOffset>1572</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ orada</Text><BeginOffset>1619</BeginOffset><EndOffset>1629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1644</BeginOffset><EndOffset>1647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uydular yalnızca yüzeye bakıyor. Tekneyle de yaklaşamazsınız, çünkü her an tepenize apartman büyüklüğünde bir parça düşebilir</Text><BeginOffset>1401</BeginOffset><EndOffset>1526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ses suda çok uzağa gider</Text><BeginOffset>1648</BeginOffset><EndOffset>1672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>ses suda çok uzağa gider</Text><BeginOffset>1648</BeginOffset><EndOffset>1672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir metreküp buzda kaç kabarcık olduğunu biliyorsanız ve saniyede kaç tanesinin patladığını sayabiliyorsanız, buzula hiç yaklaşmadan erime hızını hesaplayabilirsiniz</Text><BeginOffset>1674</BeginOffset><EndOffset>1844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biliyorsanız</Text><BeginOffset>1720</BeginOffset><EndOffset>1732</EndOffset></Span></Conn>
    <Arg1><Span><Text>buzula hiç yaklaşmadan erime hızını hesaplayabilirsiniz</Text><BeginOffset>1789</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir metreküp buzda kaç kabarcık olduğunu biliyorsanız</Text><BeginOffset>1674</BeginOffset><EndOffset>1732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1733</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir metreküp buzda kaç kabarcık olduğunu biliyorsanız</Text><BeginOffset>1674</BeginOffset><EndOffset>1732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saniyede kaç tanesinin patladığını sayabiliyorsanız</Text><BeginOffset>1736</BeginOffset><EndOffset>1787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sayabiliyorsanız</Text><BeginOffset>1771</BeginOffset><EndOffset>1787</EndOffset></Span></Conn>
    <Arg1><Span><Text>buzula hiç yaklaşmadan erime hızını hesaplayabilirsiniz</Text><BeginOffset>1789</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saniyede kaç tanesinin patladığını sayabiliyorsanız</Text><BeginOffset>1736</BeginOffset><EndOffset>1787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yaklaşmadan</Text><BeginOffset>1800</BeginOffset><EndOffset>1811</EndOffset></Span></Conn>
    <Arg1><Span><Text>erime hızını hesaplayabilirsiniz</Text><BeginOffset>1812</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buzula hiç yaklaşmadan</Text><BeginOffset>1789</BeginOffset><EndOffset>1811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eğer bir metreküp buzda kaç kabarcık olduğunu biliyorsanız ve saniyede kaç tanesinin patladığını sayabiliyorsanız, buzula hiç yaklaşmadan erime hızını hesaplayabilirsiniz</Text><BeginOffset>1674</BeginOffset><EndOffset>1844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En azından fikir buydu</Text><BeginOffset>1846</BeginOffset><EndOffset>1868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>En azından fikir buydu</Text><BeginOffset>1846</BeginOffset><EndOffset>1868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu sınamak için laboratuvara yüzlerce kilo buz taşıdık</Text><BeginOffset>1870</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1883</BeginOffset><EndOffset>1887</EndOffset></Span></Conn>
    <Arg1><Span><Text>laboratuvara yüzlerce kilo buz taşıdık</Text><BeginOffset>1888</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu sınamak</Text><BeginOffset>1870</BeginOffset><EndOffset>1882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bunu sınamak için laboratuvara yüzlerce kilo buz taşıdık</Text><BeginOffset>1870</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bloğu tartıp bir tanka koyduk, suyu yavaş yavaş ısıttık ve dinledik</Text><BeginOffset>1928</BeginOffset><EndOffset>1999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>tartıp</Text><BeginOffset>1938</BeginOffset><EndOffset>1944</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tanka koyduk</Text><BeginOffset>1945</BeginOffset><EndOffset>1961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bloğu tartıp</Text><BeginOffset>1928</BeginOffset><EndOffset>1944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Her bloğu tartıp bir tanka koyduk</Text><BeginOffset>1928</BeginOffset><EndOffset>1961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suyu yavaş yavaş ısıttık</Text><BeginOffset>1963</BeginOffset><EndOffset>1987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1988</BeginOffset><EndOffset>1990</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyu yavaş yavaş ısıttık</Text><BeginOffset>1963</BeginOffset><EndOffset>1987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinledik</Text><BeginOffset>1991</BeginOffset><EndOffset>1999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her bloğu tartıp bir tanka koyduk, suyu yavaş yavaş ısıttık ve dinledik</Text><BeginOffset>1928</BeginOffset><EndOffset>1999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su ısındıkça ses yükseliyordu</Text><BeginOffset>2001</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ısındıkça</Text><BeginOffset>2004</BeginOffset><EndOffset>2013</EndOffset></Span></Conn>
    <Arg1><Span><Text>ses yükseliyordu</Text><BeginOffset>2014</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su ısındıkça</Text><BeginOffset>2001</BeginOffset><EndOffset>2013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>2032</BeginOffset><EndOffset>2037</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su ısındıkça ses yükseliyordu</Text><BeginOffset>2001</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilişki öyle düzgündü ki öğrencim bir hata yaptığını düşünüp bütün deneyi tekrarladı</Text><BeginOffset>2038</BeginOffset><EndOffset>2121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2059</BeginOffset><EndOffset>2061</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilişki öyle düzgündü</Text><BeginOffset>2038</BeginOffset><EndOffset>2058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencim bir hata yaptığını düşünüp bütün deneyi tekrarladı</Text><BeginOffset>2062</BeginOffset><EndOffset>2121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>düşünüp</Text><BeginOffset>2090</BeginOffset><EndOffset>2097</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün deneyi tekrarladı</Text><BeginOffset>2098</BeginOffset><EndOffset>2121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hata yaptığını düşünüp</Text><BeginOffset>2071</BeginOffset><EndOffset>2097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ilişki öyle düzgündü ki öğrencim bir hata yaptığını düşünüp bütün deneyi tekrarladı</Text><BeginOffset>2038</BeginOffset><EndOffset>2121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıra gerçek dünyaya gelmişti</Text><BeginOffset>2123</BeginOffset><EndOffset>2151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Sıra gerçek dünyaya gelmişti</Text><BeginOffset>2123</BeginOffset><EndOffset>2151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sekiz mikrofonu eski tren tekerleklerine bağlı halde fiyordun dibine indirdik</Text><BeginOffset>2153</BeginOffset><EndOffset>2230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sekiz mikrofonu eski tren tekerleklerine bağlı halde fiyordun dibine indirdik</Text><BeginOffset>2153</BeginOffset><EndOffset>2230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tekerlekleri bir hurdacıdan kilosu on sente almıştık</Text><BeginOffset>2232</BeginOffset><EndOffset>2284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tekerlekleri bir hurdacıdan kilosu on sente almıştık</Text><BeginOffset>2232</BeginOffset><EndOffset>2284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki on iki ay hayatımın en uzun on iki ayıydı</Text><BeginOffset>2286</BeginOffset><EndOffset>2335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sonraki on iki ay hayatımın en uzun on iki ayıydı</Text><BeginOffset>2286</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aletlerin çalışıp çalışmadığını öğrenmenin hiçbir yolu yoktu</Text><BeginOffset>2337</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Sonraki on iki ay hayatımın en uzun on iki ayıydı. Aletlerin çalışıp çalışmadığını öğrenmenin hiçbir yolu yoktu</Text><BeginOffset>2286</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi ağustos, sekiz mikrofondan altısı sapasağlam yüzeye çıktı</Text><BeginOffset>2399</BeginOffset><EndOffset>2463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi ağustos, sekiz mikrofondan altısı sapasağlam yüzeye çıktı</Text><BeginOffset>2399</BeginOffset><EndOffset>2463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafikte gördüğünüz, gerçek bir fiyorttan alınmış bir yıllık kayıt</Text><BeginOffset>2465</BeginOffset><EndOffset>2534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu grafikte gördüğünüz, gerçek bir fiyorttan alınmış bir yıllık kayıt</Text><BeginOffset>2465</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mavi çizgi modellerin tahminini gösteriyor, kırmızı çizgi ise bizim duyduğumuzu</Text><BeginOffset>2536</BeginOffset><EndOffset>2615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2594</BeginOffset><EndOffset>2597</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mavi çizgi modellerin tahminini gösteriyor</Text><BeginOffset>2536</BeginOffset><EndOffset>2578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırmızı çizgi</Text><BeginOffset>2580</BeginOffset><EndOffset>2593</EndOffset></Span><Span><Text>bizim duyduğumuzu</Text><BeginOffset>2598</BeginOffset><EndOffset>2615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mavi çizgi modellerin tahminini gösteriyor, kırmızı çizgi ise bizim duyduğumuzu</Text><BeginOffset>2536</BeginOffset><EndOffset>2615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazın ikisi birbirine oldukça yakın</Text><BeginOffset>2617</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2654</BeginOffset><EndOffset>2657</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazın ikisi birbirine oldukça yakın</Text><BeginOffset>2617</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şubat ayına bakın</Text><BeginOffset>2658</BeginOffset><EndOffset>2675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>şubat ayına bakın</Text><BeginOffset>2658</BeginOffset><EndOffset>2675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava eksi yirmi beş derece olmasına rağmen buzul cızırdamaya devam ediyor</Text><BeginOffset>2677</BeginOffset><EndOffset>2750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2713</BeginOffset><EndOffset>2719</EndOffset></Span></Conn>
    <Arg1><Span><Text>buzul cızırdamaya devam ediyor</Text><BeginOffset>2720</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava eksi yirmi beş derece olmasına</Text><BeginOffset>2677</BeginOffset><EndOffset>2712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>2752</BeginOffset><EndOffset>2764</EndOffset></Span></Conn>
    <Arg1><Span><Text>buzul cızırdamaya devam ediyor</Text><BeginOffset>2720</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>derinlerden gelen ılık bir akıntının kış boyunca fiyorda sızması</Text><BeginOffset>2766</BeginOffset><EndOffset>2830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, derinlerden gelen ılık bir akıntının kış boyunca fiyorda sızması</Text><BeginOffset>2752</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz buzulun uyuduğunu sanıyorduk</Text><BeginOffset>2832</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2866</BeginOffset><EndOffset>2870</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz buzulun uyuduğunu sanıyorduk</Text><BeginOffset>2832</BeginOffset><EndOffset>2864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o, karanlıkta alttan alta oyuluyordu</Text><BeginOffset>2871</BeginOffset><EndOffset>2907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2909</BeginOffset><EndOffset>2911</EndOffset></Span></Conn>
    <Arg1><Span><Text>o, karanlıkta alttan alta oyuluyordu</Text><BeginOffset>2871</BeginOffset><EndOffset>2907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, kıyı şehirleri için yaptığımız bazı hesapların fazla iyimser olabileceği anlamına geliyor</Text><BeginOffset>2912</BeginOffset><EndOffset>3005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>2989</BeginOffset><EndOffset>3005</EndOffset></Span></Conn>
    <Arg1><Span><Text>o, karanlıkta alttan alta oyuluyordu</Text><BeginOffset>2871</BeginOffset><EndOffset>2907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, kıyı şehirleri için yaptığımız bazı hesapların fazla iyimser olabileceği anlamına geliyor</Text><BeginOffset>2912</BeginOffset><EndOffset>3005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>bu, kıyı şehirleri için yaptığımız bazı hesapların fazla iyimser olabileceği anlamına geliyor</Text><BeginOffset>2912</BeginOffset><EndOffset>3005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size her şeyi çözdüğümüzü söylemeyeceğim</Text><BeginOffset>3007</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Size her şeyi çözdüğümüzü söylemeyeceğim</Text><BeginOffset>3007</BeginOffset><EndOffset>3047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her buzulun kabarcıkları farklı, dolayısıyla her birini ayrı ayrı tanımamız gerekiyor</Text><BeginOffset>3049</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>3082</BeginOffset><EndOffset>3093</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her buzulun kabarcıkları farklı</Text><BeginOffset>3049</BeginOffset><EndOffset>3080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birini ayrı ayrı tanımamız gerekiyor</Text><BeginOffset>3094</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3136</BeginOffset><EndOffset>3142</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her buzulun kabarcıkları farklı, dolayısıyla her birini ayrı ayrı tanımamız gerekiyor</Text><BeginOffset>3049</BeginOffset><EndOffset>3134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>foklar kablolarımızı çiğnemeye bayılıyor</Text><BeginOffset>3143</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>3185</BeginOffset><EndOffset>3192</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her buzulun kabarcıkları farklı, dolayısıyla her birini ayrı ayrı tanımamız gerekiyor. Ayrıca foklar kablolarımızı çiğnemeye bayılıyor</Text><BeginOffset>3049</BeginOffset><EndOffset>3183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu mikrofonlardan biri bir bisiklet kadar ucuz ve onu suya bırakmak için doktora yapmış olmanız gerekmiyor</Text><BeginOffset>3193</BeginOffset><EndOffset>3299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3240</BeginOffset><EndOffset>3242</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu mikrofonlardan biri bir bisiklet kadar ucuz</Text><BeginOffset>3193</BeginOffset><EndOffset>3239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu suya bırakmak için doktora yapmış olmanız gerekmiyor</Text><BeginOffset>3243</BeginOffset><EndOffset>3299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3261</BeginOffset><EndOffset>3265</EndOffset></Span></Conn>
    <Arg1><Span><Text>doktora yapmış olmanız gerekmiyor</Text><BeginOffset>3266</BeginOffset><EndOffset>3299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu suya bırakmak</Text><BeginOffset>3243</BeginOffset><EndOffset>3260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>onu suya bırakmak için doktora yapmış olmanız gerekmiyor</Text><BeginOffset>3243</BeginOffset><EndOffset>3299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün on dört tanesine yerel balıkçılar bakıyor</Text><BeginOffset>3301</BeginOffset><EndOffset>3348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün on dört tanesine yerel balıkçılar bakıyor</Text><BeginOffset>3301</BeginOffset><EndOffset>3348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ava çıktıklarında pilleri değiştirip bize hafıza kartlarını yolluyorlar</Text><BeginOffset>3350</BeginOffset><EndOffset>3421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktıklarında</Text><BeginOffset>3354</BeginOffset><EndOffset>3367</EndOffset></Span></Conn>
    <Arg1><Span><Text>pilleri değiştirip bize hafıza kartlarını yolluyorlar</Text><BeginOffset>3368</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ava çıktıklarında</Text><BeginOffset>3350</BeginOffset><EndOffset>3367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>değiştirip</Text><BeginOffset>3376</BeginOffset><EndOffset>3386</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize hafıza kartlarını yolluyorlar</Text><BeginOffset>3387</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pilleri değiştirip</Text><BeginOffset>3368</BeginOffset><EndOffset>3386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ava çıktıklarında pilleri değiştirip bize hafıza kartlarını yolluyorlar</Text><BeginOffset>3350</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yaz onlardan birine, yetmiş yaşında bir adama, keşfimizi gururla anlattım</Text><BeginOffset>3423</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Geçen yaz onlardan birine, yetmiş yaşında bir adama, keşfimizi gururla anlattım</Text><BeginOffset>3423</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni kibarca dinledi, sonra küreğinin ucunu suya soktu ve sapını kulağıma dayadı</Text><BeginOffset>3504</BeginOffset><EndOffset>3584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3526</BeginOffset><EndOffset>3531</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beni kibarca dinledi</Text><BeginOffset>3504</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küreğinin ucunu suya soktu ve sapını kulağıma dayadı</Text><BeginOffset>3532</BeginOffset><EndOffset>3584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3559</BeginOffset><EndOffset>3561</EndOffset></Span></Conn>
    <Arg1><Span><Text>küreğinin ucunu suya soktu</Text><BeginOffset>3532</BeginOffset><EndOffset>3558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sapını kulağıma dayadı</Text><BeginOffset>3562</BeginOffset><EndOffset>3584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>küreğinin ucunu suya soktu ve sapını kulağıma dayadı</Text><BeginOffset>3532</BeginOffset><EndOffset>3584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı cızırtı oradaydı</Text><BeginOffset>3586</BeginOffset><EndOffset>3607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aynı cızırtı oradaydı</Text><BeginOffset>3586</BeginOffset><EndOffset>3607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedesi ona, siste buza ne kadar yaklaştığını anlasın diye bunu öğretmiş</Text><BeginOffset>3609</BeginOffset><EndOffset>3680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>3662</BeginOffset><EndOffset>3666</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu öğretmiş</Text><BeginOffset>3667</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona, siste buza ne kadar yaklaştığını anlasın</Text><BeginOffset>3616</BeginOffset><EndOffset>3661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dedesi ona, siste buza ne kadar yaklaştığını anlasın diye bunu öğretmiş</Text><BeginOffset>3609</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden kışın susardı," dedi</Text><BeginOffset>3683</BeginOffset><EndOffset>3711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>3713</BeginOffset><EndOffset>3727</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden kışın susardı," dedi</Text><BeginOffset>3683</BeginOffset><EndOffset>3711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yıl oraya geri dönüyorum</Text><BeginOffset>3728</BeginOffset><EndOffset>3756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden her yıl oraya geri dönüyorum</Text><BeginOffset>3713</BeginOffset><EndOffset>3756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3758</BeginOffset><EndOffset>3773</EndOffset></Span></Arg2>
  </Relation>
</Document>
