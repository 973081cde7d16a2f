<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>içindeyken</Text><BeginOffset>96</BeginOffset><EndOffset>106</EndOffset></Span></Conn>
    <Arg1><Span><Text>aldım</Text><BeginOffset>107</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımın en önemli telefonunu, dizlerime kadar lağım suyunun içindeyken</Text><BeginOffset>34</BeginOffset><EndOffset>106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hayatımın en önemli telefonunu, dizlerime kadar lağım suyunun içindeyken aldım</Text><BeginOffset>34</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim için alışılmadık bir durum değil</Text><BeginOffset>114</BeginOffset><EndOffset>155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu benim için alışılmadık bir durum değil</Text><BeginOffset>114</BeginOffset><EndOffset>155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haftada iki sabahımı şehrin arıtma tesisinde, elimde uzun saplı bir kepçeyle geçiriyorum</Text><BeginOffset>157</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haftada iki sabahımı şehrin arıtma tesisinde, elimde uzun saplı bir kepçeyle geçiriyorum</Text><BeginOffset>157</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arayan bir cerrahtı</Text><BeginOffset>247</BeginOffset><EndOffset>266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arayan bir cerrahtı</Text><BeginOffset>247</BeginOffset><EndOffset>266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elli sekiz yaşında, burada Victor diyeceğim bir hastası vardı</Text><BeginOffset>268</BeginOffset><EndOffset>329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Elli sekiz yaşında, burada Victor diyeceğim bir hastası vardı</Text><BeginOffset>268</BeginOffset><EndOffset>329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Victor merdivenden düşüp bacağını kırmıştı ve kemiğe takılan metal plakanın üzerine bir bakteri yerleşmişti</Text><BeginOffset>331</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>düşüp</Text><BeginOffset>350</BeginOffset><EndOffset>355</EndOffset></Span></Conn>
    <Arg1><Span><Text>bacağını kırmıştı</Text><BeginOffset>356</BeginOffset><EndOffset>373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdivenden düşüp</Text><BeginOffset>338</BeginOffset><EndOffset>355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>374</BeginOffset><EndOffset>376</EndOffset></Span></Conn>
    <Arg1><Span><Text>Victor merdivenden düşüp bacağını kırmıştı</Text><BeginOffset>331</BeginOffset><EndOffset>373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kemiğe takılan metal plakanın üzerine bir bakteri yerleşmişti</Text><BeginOffset>377</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>kemiğe takılan metal plakanın üzerine bir bakteri yerleşmişti</Text><BeginOffset>377</BeginOffset><EndOffset>438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yılda on bir farklı antibiyotik denemişlerdi</Text><BeginOffset>440</BeginOffset><EndOffset>488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İki yılda on bir farklı antibiyotik denemişlerdi</Text><BeginOffset>440</BeginOffset><EndOffset>488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri işe yaramamıştı</Text><BeginOffset>490</BeginOffset><EndOffset>513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri işe yaramamıştı</Text><BeginOffset>490</BeginOffset><EndOffset>513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cerrah, "Altı hafta sonra bacağı keseceğim," dedi, "tabii sizin daha iyi bir fikriniz yoksa</Text><BeginOffset>515</BeginOffset><EndOffset>606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>601</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı hafta sonra bacağı keseceğim</Text><BeginOffset>524</BeginOffset><EndOffset>557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tabii sizin daha iyi bir fikriniz yoksa</Text><BeginOffset>567</BeginOffset><EndOffset>606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cerrah, "Altı hafta sonra bacağı keseceğim," dedi, "tabii sizin daha iyi bir fikriniz yoksa</Text><BeginOffset>515</BeginOffset><EndOffset>606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim fikrim yüz yıldan daha eskiydi</Text><BeginOffset>609</BeginOffset><EndOffset>645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Benim fikrim yüz yıldan daha eskiydi</Text><BeginOffset>609</BeginOffset><EndOffset>645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakteriler de hastalanır</Text><BeginOffset>647</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bakteriler de hastalanır</Text><BeginOffset>647</BeginOffset><EndOffset>671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların kendi virüsleri vardır ve biz bunlara faj diyoruz</Text><BeginOffset>673</BeginOffset><EndOffset>730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>704</BeginOffset><EndOffset>706</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onların kendi virüsleri vardır</Text><BeginOffset>673</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz bunlara faj diyoruz</Text><BeginOffset>707</BeginOffset><EndOffset>730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>biz bunlara faj diyoruz</Text><BeginOffset>707</BeginOffset><EndOffset>730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda gördüğünüz şey bir çocuğun çizdiği uzay aracına benziyor olabilir, ama gezegendeki en başarılı avcıya bakıyorsunuz</Text><BeginOffset>732</BeginOffset><EndOffset>854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>807</BeginOffset><EndOffset>810</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekranda gördüğünüz şey bir çocuğun çizdiği uzay aracına benziyor olabilir</Text><BeginOffset>732</BeginOffset><EndOffset>805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gezegendeki en başarılı avcıya bakıyorsunuz</Text><BeginOffset>811</BeginOffset><EndOffset>854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>gezegendeki en başarılı avcıya bakıyorsunuz</Text><BeginOffset>811</BeginOffset><EndOffset>854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bakterinin üzerine konar, duvarını delerek kendi genlerini içeri boşaltır</Text><BeginOffset>856</BeginOffset><EndOffset>933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir bakterinin üzerine konar</Text><BeginOffset>856</BeginOffset><EndOffset>884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvarını delerek kendi genlerini içeri boşaltır</Text><BeginOffset>886</BeginOffset><EndOffset>933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>delerek</Text><BeginOffset>895</BeginOffset><EndOffset>902</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi genlerini içeri boşaltır</Text><BeginOffset>903</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvarını delerek</Text><BeginOffset>886</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Yarım saat sonra</Text><BeginOffset>935</BeginOffset><EndOffset>951</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvarını delerek kendi genlerini içeri boşaltır</Text><BeginOffset>886</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakteri patlar ve içinden yüz yeni avcı çıkar</Text><BeginOffset>952</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>967</BeginOffset><EndOffset>969</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakteri patlar</Text><BeginOffset>952</BeginOffset><EndOffset>966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinden yüz yeni avcı çıkar</Text><BeginOffset>970</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>içinden yüz yeni avcı çıkar</Text><BeginOffset>970</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar sizin hücrelerinizle hiç ilgilenmez</Text><BeginOffset>999</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>1043</BeginOffset><EndOffset>1048</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar sizin hücrelerinizle hiç ilgilenmez</Text><BeginOffset>999</BeginOffset><EndOffset>1041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda bağırsaklarınızda trilyonlarcasını taşıyorsunuz</Text><BeginOffset>1049</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1106</BeginOffset><EndOffset>1110</EndOffset></Span></Conn>
    <Arg1><Span><Text>şu anda bağırsaklarınızda trilyonlarcasını taşıyorsunuz</Text><BeginOffset>1049</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu akşam buraya yalnız geldiğinizi düşünüyorsanız, yanılıyorsunuz</Text><BeginOffset>1111</BeginOffset><EndOffset>1176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>düşünüyorsanız</Text><BeginOffset>1146</BeginOffset><EndOffset>1160</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanılıyorsunuz</Text><BeginOffset>1162</BeginOffset><EndOffset>1176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu akşam buraya yalnız geldiğinizi düşünüyorsanız</Text><BeginOffset>1111</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>1191</BeginOffset><EndOffset>1196</EndOffset></Span></Conn>
    <Arg1><Span><Text>neden eczanede satılmıyorlar</Text><BeginOffset>1217</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadar harikalar</Text><BeginOffset>1197</BeginOffset><EndOffset>1215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>bu akşam buraya yalnız geldiğinizi düşünüyorsanız, yanılıyorsunuz</Text><BeginOffset>1111</BeginOffset><EndOffset>1176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadar harikalar, neden eczanede satılmıyorlar</Text><BeginOffset>1197</BeginOffset><EndOffset>1245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1217</BeginOffset><EndOffset>1222</EndOffset></Span></Conn>
    <Arg1><Span><Text>korkunç derecede seçiciler</Text><BeginOffset>1253</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadar harikalar, neden eczanede satılmıyorlar</Text><BeginOffset>1197</BeginOffset><EndOffset>1245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1247</BeginOffset><EndOffset>1252</EndOffset></Span></Conn>
    <Arg1><Span><Text>neden eczanede satılmıyorlar</Text><BeginOffset>1217</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korkunç derecede seçiciler</Text><BeginOffset>1253</BeginOffset><EndOffset>1279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>korkunç derecede seçiciler</Text><BeginOffset>1253</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir antibiyotik, önüne çıkan her kapıyı kıran bir balyozdur. Bir faj ise tek bir kilidi açan bir anahtardır</Text><BeginOffset>1281</BeginOffset><EndOffset>1388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1350</BeginOffset><EndOffset>1353</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir antibiyotik, önüne çıkan her kapıyı kıran bir balyozdur</Text><BeginOffset>1281</BeginOffset><EndOffset>1340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir faj</Text><BeginOffset>1342</BeginOffset><EndOffset>1349</EndOffset></Span><Span><Text>tek bir kilidi açan bir anahtardır</Text><BeginOffset>1354</BeginOffset><EndOffset>1388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir faj ise tek bir kilidi açan bir anahtardır</Text><BeginOffset>1342</BeginOffset><EndOffset>1388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin enfeksiyonunuzu yok eden faj, yan yataktaki hastanın aynı adı taşıyan mikrobuna dokunmayabilir</Text><BeginOffset>1390</BeginOffset><EndOffset>1490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>korkunç derecede seçiciler. Bir antibiyotik, önüne çıkan her kapıyı kıran bir balyozdur. Bir faj ise tek bir kilidi açan bir anahtardır. Sizin enfeksiyonunuzu yok eden faj, yan yataktaki hastanın aynı adı taşıyan mikrobuna dokunmayabilir</Text><BeginOffset>1253</BeginOffset><EndOffset>1490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Penisilin ortaya çıkınca dünyanın büyük bir kısmı anahtarlarla uğraşmayı bıraktı</Text><BeginOffset>1492</BeginOffset><EndOffset>1572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çıkınca</Text><BeginOffset>1509</BeginOffset><EndOffset>1516</EndOffset></Span></Conn>
    <Arg1><Span><Text>dünyanın büyük bir kısmı anahtarlarla uğraşmayı bıraktı</Text><BeginOffset>1517</BeginOffset><EndOffset>1572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Penisilin ortaya çıkınca</Text><BeginOffset>1492</BeginOffset><EndOffset>1516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Penisilin ortaya çıkınca dünyanın büyük bir kısmı anahtarlarla uğraşmayı bıraktı</Text><BeginOffset>1492</BeginOffset><EndOffset>1572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları suçlayamam</Text><BeginOffset>1574</BeginOffset><EndOffset>1591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Onları suçlayamam</Text><BeginOffset>1574</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balyoz hem ucuzdu hem de her seferinde çalışıyordu</Text><BeginOffset>1593</BeginOffset><EndOffset>1643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>1600</BeginOffset><EndOffset>1603</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>1611</BeginOffset><EndOffset>1617</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balyoz</Text><BeginOffset>1593</BeginOffset><EndOffset>1599</EndOffset></Span><Span><Text>ucuzdu</Text><BeginOffset>1604</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her seferinde çalışıyordu</Text><BeginOffset>1618</BeginOffset><EndOffset>1643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1645</BeginOffset><EndOffset>1650</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balyoz hem ucuzdu hem de her seferinde çalışıyordu</Text><BeginOffset>1593</BeginOffset><EndOffset>1643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seksen yıl boyunca onu her burun akıntısında ve her tavuk çiftliğinde salladık</Text><BeginOffset>1651</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1731</BeginOffset><EndOffset>1733</EndOffset></Span></Conn>
    <Arg1><Span><Text>seksen yıl boyunca onu her burun akıntısında ve her tavuk çiftliğinde salladık</Text><BeginOffset>1651</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun sonucunda kapılar kalınlaştı</Text><BeginOffset>1734</BeginOffset><EndOffset>1768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bunun sonucunda</Text><BeginOffset>1734</BeginOffset><EndOffset>1749</EndOffset></Span></Conn>
    <Arg1><Span><Text>seksen yıl boyunca onu her burun akıntısında ve her tavuk çiftliğinde salladık</Text><BeginOffset>1651</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapılar kalınlaştı</Text><BeginOffset>1750</BeginOffset><EndOffset>1768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>bunun sonucunda kapılar kalınlaştı</Text><BeginOffset>1734</BeginOffset><EndOffset>1768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Victor'un anahtarını bulmak için kırk iki günümüz vardı</Text><BeginOffset>1770</BeginOffset><EndOffset>1825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1798</BeginOffset><EndOffset>1802</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk iki günümüz vardı</Text><BeginOffset>1803</BeginOffset><EndOffset>1825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Victor'un anahtarını bulmak</Text><BeginOffset>1770</BeginOffset><EndOffset>1797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Victor'un anahtarını bulmak için kırk iki günümüz vardı</Text><BeginOffset>1770</BeginOffset><EndOffset>1825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir avcıyı nerede ararsınız</Text><BeginOffset>1827</BeginOffset><EndOffset>1854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nerede</Text><BeginOffset>1838</BeginOffset><EndOffset>1844</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avının bol olduğu yerde</Text><BeginOffset>1856</BeginOffset><EndOffset>1879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir avcıyı nerede ararsınız</Text><BeginOffset>1827</BeginOffset><EndOffset>1854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu yüzden</Text><BeginOffset>1892</BeginOffset><EndOffset>1901</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avının bol olduğu yerde</Text><BeginOffset>1856</BeginOffset><EndOffset>1879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte kepçe bu yüzden var</Text><BeginOffset>1881</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte kepçe bu yüzden var</Text><BeginOffset>1881</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöntem aslında utanç verici derecede basit</Text><BeginOffset>1907</BeginOffset><EndOffset>1949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yöntem aslında utanç verici derecede basit</Text><BeginOffset>1907</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanın bakterisini bir kabın içinde, bulanık bir çimenlik gibi büyütüyorsunuz. Üzerine süzülmüş pis sudan bir damla koyuyorsunuz ve eve gidiyorsunuz. Sabah çimenlikte berrak bir delik varsa orada birisi ziyafet çekmiş demektir</Text><BeginOffset>1951</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hastanın bakterisini bir kabın içinde, bulanık bir çimenlik gibi büyütüyorsunuz</Text><BeginOffset>1951</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzerine süzülmüş pis sudan bir damla koyuyorsunuz ve eve gidiyorsunuz</Text><BeginOffset>2032</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2082</BeginOffset><EndOffset>2084</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üzerine süzülmüş pis sudan bir damla koyuyorsunuz</Text><BeginOffset>2032</BeginOffset><EndOffset>2081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve gidiyorsunuz</Text><BeginOffset>2085</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üzerine süzülmüş pis sudan bir damla koyuyorsunuz ve eve gidiyorsunuz</Text><BeginOffset>2032</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah çimenlikte berrak bir delik varsa orada birisi ziyafet çekmiş demektir</Text><BeginOffset>2103</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>2137</BeginOffset><EndOffset>2142</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada birisi ziyafet çekmiş demektir</Text><BeginOffset>2143</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah çimenlikte berrak bir delik varsa</Text><BeginOffset>2103</BeginOffset><EndOffset>2142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabah çimenlikte berrak bir delik varsa orada birisi ziyafet çekmiş demektir</Text><BeginOffset>2103</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce dondurucumuzdaki üç yüz fajı denedik</Text><BeginOffset>2181</BeginOffset><EndOffset>2222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Önce dondurucumuzdaki üç yüz fajı denedik</Text><BeginOffset>2181</BeginOffset><EndOffset>2222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek bir delik bile açılmadı</Text><BeginOffset>2224</BeginOffset><EndOffset>2251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2253</BeginOffset><EndOffset>2258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce dondurucumuzdaki üç yüz fajı denedik. Tek bir delik bile açılmadı</Text><BeginOffset>2181</BeginOffset><EndOffset>2251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastane giderlerini, ördek göletlerini, hayvanat bahçesindeki su aygırının havuzunu denedik</Text><BeginOffset>2259</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>hastane giderlerini, ördek göletlerini, hayvanat bahçesindeki su aygırının havuzunu denedik</Text><BeginOffset>2259</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrencilerim tatile gittikleri yerlerden bana kartpostal yerine çamur gönderiyordu</Text><BeginOffset>2352</BeginOffset><EndOffset>2434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>hastane giderlerini, ördek göletlerini, hayvanat bahçesindeki su aygırının havuzunu denedik. Öğrencilerim tatile gittikleri yerlerden bana kartpostal yerine çamur gönderiyordu</Text><BeginOffset>2259</BeginOffset><EndOffset>2434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dokuzuncu günün sabahında laboratuvara girdiğimde en genç asistanım yerde oturmuş ağlıyordu</Text><BeginOffset>2436</BeginOffset><EndOffset>2533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğimde</Text><BeginOffset>2481</BeginOffset><EndOffset>2491</EndOffset></Span></Conn>
    <Arg1><Span><Text>en genç asistanım yerde oturmuş ağlıyordu</Text><BeginOffset>2492</BeginOffset><EndOffset>2533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dokuzuncu günün sabahında laboratuvara girdiğimde</Text><BeginOffset>2436</BeginOffset><EndOffset>2491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>en genç asistanım yerde oturmuş ağlıyordu</Text><BeginOffset>2492</BeginOffset><EndOffset>2533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şeyi kırdığını sandım</Text><BeginOffset>2535</BeginOffset><EndOffset>2560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir şeyi kırdığını sandım</Text><BeginOffset>2535</BeginOffset><EndOffset>2560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey söylemeden bana kabı uzattı</Text><BeginOffset>2562</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>söylemeden</Text><BeginOffset>2573</BeginOffset><EndOffset>2583</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana kabı uzattı</Text><BeginOffset>2584</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey söylemeden</Text><BeginOffset>2562</BeginOffset><EndOffset>2583</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bana kabı uzattı</Text><BeginOffset>2584</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam ortasında toplu iğne başı kadar bir delik vardı</Text><BeginOffset>2602</BeginOffset><EndOffset>2653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tam ortasında toplu iğne başı kadar bir delik vardı</Text><BeginOffset>2602</BeginOffset><EndOffset>2653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örnek, kendi apartmanının bahçesindeki gübre yığınından geliyordu</Text><BeginOffset>2655</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Örnek, kendi apartmanının bahçesindeki gübre yığınından geliyordu</Text><BeginOffset>2655</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu alanda gelenek, fajı bulan kişinin ona isim vermesidir</Text><BeginOffset>2722</BeginOffset><EndOffset>2779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2781</BeginOffset><EndOffset>2792</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu alanda gelenek, fajı bulan kişinin ona isim vermesidir</Text><BeginOffset>2722</BeginOffset><EndOffset>2779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda tıp literatüründe Bay Patates adında bir virüs bulunuyor</Text><BeginOffset>2793</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>şu anda tıp literatüründe Bay Patates adında bir virüs bulunuyor</Text><BeginOffset>2793</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu çoğaltıp temizledik ve ameliyata üç gün kala Victor'a verdik</Text><BeginOffset>2872</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çoğaltıp</Text><BeginOffset>2876</BeginOffset><EndOffset>2884</EndOffset></Span></Conn>
    <Arg1><Span><Text>temizledik</Text><BeginOffset>2885</BeginOffset><EndOffset>2895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu çoğaltıp</Text><BeginOffset>2872</BeginOffset><EndOffset>2884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2896</BeginOffset><EndOffset>2898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu çoğaltıp temizledik</Text><BeginOffset>2872</BeginOffset><EndOffset>2895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ameliyata üç gün kala Victor'a verdik</Text><BeginOffset>2899</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>ameliyata üç gün kala Victor'a verdik</Text><BeginOffset>2899</BeginOffset><EndOffset>2936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk hafta yara kurumaya başladı</Text><BeginOffset>2938</BeginOffset><EndOffset>2969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İlk hafta yara kurumaya başladı</Text><BeginOffset>2938</BeginOffset><EndOffset>2969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci hafta bakteri geri döndü</Text><BeginOffset>2971</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İkinci hafta bakteri geri döndü</Text><BeginOffset>2971</BeginOffset><EndOffset>3002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fajın tutunduğu kapı kolunu söküp atmıştı</Text><BeginOffset>3004</BeginOffset><EndOffset>3045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>söküp</Text><BeginOffset>3032</BeginOffset><EndOffset>3037</EndOffset></Span></Conn>
    <Arg1><Span><Text>atmıştı</Text><BeginOffset>3038</BeginOffset><EndOffset>3045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fajın tutunduğu kapı kolunu söküp</Text><BeginOffset>3004</BeginOffset><EndOffset>3037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İkinci hafta bakteri geri döndü. Fajın tutunduğu kapı kolunu söküp atmıştı</Text><BeginOffset>2971</BeginOffset><EndOffset>3045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyin bittiğini düşündüm</Text><BeginOffset>3047</BeginOffset><EndOffset>3075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3077</BeginOffset><EndOffset>3082</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şeyin bittiğini düşündüm</Text><BeginOffset>3047</BeginOffset><EndOffset>3075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burada hikâye gerçekten güzelleşiyor</Text><BeginOffset>3083</BeginOffset><EndOffset>3119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>burada hikâye gerçekten güzelleşiyor</Text><BeginOffset>3083</BeginOffset><EndOffset>3119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kapı kolu, bakterinin antibiyotikleri dışarı atmak için kullandığı pompanın bir parçasıydı</Text><BeginOffset>3121</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3174</BeginOffset><EndOffset>3178</EndOffset></Span></Conn>
    <Arg1><Span><Text>kullandığı pompanın bir parçasıydı</Text><BeginOffset>3179</BeginOffset><EndOffset>3213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>antibiyotikleri dışarı atmak</Text><BeginOffset>3145</BeginOffset><EndOffset>3173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>3215</BeginOffset><EndOffset>3232</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kapı kolu, bakterinin antibiyotikleri dışarı atmak için kullandığı pompanın bir parçasıydı</Text><BeginOffset>3121</BeginOffset><EndOffset>3213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu imkânsız bir seçime zorlamıştık</Text><BeginOffset>3234</BeginOffset><EndOffset>3269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, onu imkânsız bir seçime zorlamıştık</Text><BeginOffset>3215</BeginOffset><EndOffset>3269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pompayı tutarsa virüs onu yiyecekti. Bırakırsa ilaçlara karşı savunmasız kalacaktı</Text><BeginOffset>3271</BeginOffset><EndOffset>3353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>tutarsa</Text><BeginOffset>3279</BeginOffset><EndOffset>3286</EndOffset></Span></Conn>
    <Arg1><Span><Text>virüs onu yiyecekti</Text><BeginOffset>3287</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pompayı tutarsa</Text><BeginOffset>3271</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Pompayı tutarsa virüs onu yiyecekti</Text><BeginOffset>3271</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bırakırsa ilaçlara karşı savunmasız kalacaktı</Text><BeginOffset>3308</BeginOffset><EndOffset>3353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Bırakırsa</Text><BeginOffset>3308</BeginOffset><EndOffset>3317</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilaçlara karşı savunmasız kalacaktı</Text><BeginOffset>3318</BeginOffset><EndOffset>3353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bırakırsa</Text><BeginOffset>3308</BeginOffset><EndOffset>3317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, onu imkânsız bir seçime zorlamıştık. Pompayı tutarsa virüs onu yiyecekti. Bırakırsa ilaçlara karşı savunmasız kalacaktı</Text><BeginOffset>3215</BeginOffset><EndOffset>3353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yıl önce başarısız olan en ucuz antibiyotiği tekrar verdik ve enfeksiyon on günde temizlendi</Text><BeginOffset>3355</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3418</BeginOffset><EndOffset>3420</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yıl önce başarısız olan en ucuz antibiyotiği tekrar verdik</Text><BeginOffset>3355</BeginOffset><EndOffset>3417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>enfeksiyon on günde temizlendi</Text><BeginOffset>3421</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İki yıl önce başarısız olan en ucuz antibiyotiği tekrar verdik</Text><BeginOffset>3355</BeginOffset><EndOffset>3417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>enfeksiyon on günde temizlendi</Text><BeginOffset>3421</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki yıl önce başarısız olan en ucuz antibiyotiği tekrar verdik ve enfeksiyon on günde temizlendi</Text><BeginOffset>3355</BeginOffset><EndOffset>3451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada durup alkışların tadını çıkarmayı çok isterdim</Text><BeginOffset>3464</BeginOffset><EndOffset>3517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>durup</Text><BeginOffset>3471</BeginOffset><EndOffset>3476</EndOffset></Span></Conn>
    <Arg1><Span><Text>alkışların tadını çıkarmayı çok isterdim</Text><BeginOffset>3477</BeginOffset><EndOffset>3517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada durup</Text><BeginOffset>3464</BeginOffset><EndOffset>3476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3519</BeginOffset><EndOffset>3522</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burada durup alkışların tadını çıkarmayı çok isterdim</Text><BeginOffset>3464</BeginOffset><EndOffset>3517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Victor'dan sonra on dokuz hasta için daha arama yaptık ve yedisine zamanında yetişemedik</Text><BeginOffset>3523</BeginOffset><EndOffset>3611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3578</BeginOffset><EndOffset>3580</EndOffset></Span></Conn>
    <Arg1><Span><Text>Victor'dan sonra on dokuz hasta için daha arama yaptık</Text><BeginOffset>3523</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedisine zamanında yetişemedik</Text><BeginOffset>3581</BeginOffset><EndOffset>3611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>yedisine zamanında yetişemedik</Text><BeginOffset>3581</BeginOffset><EndOffset>3611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların anahtarı da bir yerlerde vardı</Text><BeginOffset>3613</BeginOffset><EndOffset>3651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Onların anahtarı da bir yerlerde vardı</Text><BeginOffset>3613</BeginOffset><EndOffset>3651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki başka bir ülkede, bir meslektaşımın dondurucusunda duruyordu ve benim bundan haberim yoktu</Text><BeginOffset>3653</BeginOffset><EndOffset>3749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3720</BeginOffset><EndOffset>3722</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki başka bir ülkede, bir meslektaşımın dondurucusunda duruyordu</Text><BeginOffset>3653</BeginOffset><EndOffset>3719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim bundan haberim yoktu</Text><BeginOffset>3723</BeginOffset><EndOffset>3749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Victor'dan sonra on dokuz hasta için daha arama yaptık ve yedisine zamanında yetişemedik. Onların anahtarı da bir yerlerde vardı. Belki başka bir ülkede, bir meslektaşımın dondurucusunda duruyordu ve benim bundan haberim yoktu</Text><BeginOffset>3523</BeginOffset><EndOffset>3749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir insanın hayatı, bir asistanın bahçesinde ne çürüdüğüne bağlı olmamalı</Text><BeginOffset>3751</BeginOffset><EndOffset>3824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>3826</BeginOffset><EndOffset>3835</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir insanın hayatı, bir asistanın bahçesinde ne çürüdüğüne bağlı olmamalı</Text><BeginOffset>3751</BeginOffset><EndOffset>3824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz laboratuvarla birlikte ortak bir kütüphane kuruyoruz</Text><BeginOffset>3836</BeginOffset><EndOffset>3893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="ALTLEX">
    <Conn><Span><Text>Amacımız</Text><BeginOffset>3895</BeginOffset><EndOffset>3903</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden otuz laboratuvarla birlikte ortak bir kütüphane kuruyoruz</Text><BeginOffset>3826</BeginOffset><EndOffset>3893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk iki günü kırk sekiz saate indirmek</Text><BeginOffset>3904</BeginOffset><EndOffset>3943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden otuz laboratuvarla birlikte ortak bir kütüphane kuruyoruz. Amacımız kırk iki günü kırk sekiz saate indirmek</Text><BeginOffset>3826</BeginOffset><EndOffset>3943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raflarımızda hâlâ çok boş yer var</Text><BeginOffset>3945</BeginOffset><EndOffset>3978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3980</BeginOffset><EndOffset>3984</EndOffset></Span></Conn>
    <Arg1><Span><Text>Raflarımızda hâlâ çok boş yer var</Text><BeginOffset>3945</BeginOffset><EndOffset>3978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evinizin yakınında gerçekten iğrenç bir su birikintisi biliyorsanız, lütfen arada beni bulun</Text><BeginOffset>3985</BeginOffset><EndOffset>4077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biliyorsanız</Text><BeginOffset>4040</BeginOffset><EndOffset>4052</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen arada beni bulun</Text><BeginOffset>4054</BeginOffset><EndOffset>4077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evinizin yakınında gerçekten iğrenç bir su birikintisi biliyorsanız</Text><BeginOffset>3985</BeginOffset><EndOffset>4052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>evinizin yakınında gerçekten iğrenç bir su birikintisi biliyorsanız, lütfen arada beni bulun</Text><BeginOffset>3985</BeginOffset><EndOffset>4077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4079</BeginOffset><EndOffset>4094</EndOffset></Span></Arg2>
  </Relation>
</Document>
