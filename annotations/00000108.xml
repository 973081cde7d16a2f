<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Akçagöl, kuzeyden ve güneyden normal faylarla sınırlanmış, yaklaşık otuz kilometre uzunluğunda kapalı bir çöküntü alanının en çukur kesiminde yer alır</Text><BeginOffset>44</BeginOffset><EndOffset>194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölün dışarıya akışı bulunmadığından su düzeyi doğrudan yağış ile buharlaşma arasındaki dengeye bağlıdır</Text><BeginOffset>196</BeginOffset><EndOffset>300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bulunmadığından</Text><BeginOffset>217</BeginOffset><EndOffset>232</EndOffset></Span></Conn>
    <Arg1><Span><Text>su düzeyi doğrudan yağış ile buharlaşma arasındaki dengeye bağlıdır</Text><BeginOffset>233</BeginOffset><EndOffset>300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölün dışarıya akışı bulunmadığından</Text><BeginOffset>196</BeginOffset><EndOffset>232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Gölün dışarıya akışı bulunmadığından su düzeyi doğrudan yağış ile buharlaşma arasındaki dengeye bağlıdır</Text><BeginOffset>196</BeginOffset><EndOffset>300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nemli dönemlerde göl genişleyerek dağ eteklerine dayanmış, kurak dönemlerde ise tuzlu bir bataklığa dönüşmüştür</Text><BeginOffset>302</BeginOffset><EndOffset>413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>genişleyerek</Text><BeginOffset>323</BeginOffset><EndOffset>335</EndOffset></Span></Conn>
    <Arg1><Span><Text>dağ eteklerine dayanmış</Text><BeginOffset>336</BeginOffset><EndOffset>359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>genişleyerek</Text><BeginOffset>323</BeginOffset><EndOffset>335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>378</BeginOffset><EndOffset>381</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nemli dönemlerde göl genişleyerek dağ eteklerine dayanmış</Text><BeginOffset>302</BeginOffset><EndOffset>359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurak dönemlerde</Text><BeginOffset>361</BeginOffset><EndOffset>377</EndOffset></Span><Span><Text>tuzlu bir bataklığa dönüşmüştür</Text><BeginOffset>382</BeginOffset><EndOffset>413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Nemli dönemlerde göl genişleyerek dağ eteklerine dayanmış, kurak dönemlerde ise tuzlu bir bataklığa dönüşmüştür</Text><BeginOffset>302</BeginOffset><EndOffset>413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu salınımların her biri tabanda ayırt edilebilir bir iz bırakmıştır</Text><BeginOffset>415</BeginOffset><EndOffset>483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu özelliğiyle</Text><BeginOffset>492</BeginOffset><EndOffset>506</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu salınımların her biri tabanda ayırt edilebilir bir iz bırakmıştır</Text><BeginOffset>415</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havza, bu özelliğiyle bölgenin son yirmi bin yılına ait kesintisiz sayılabilecek bir arşiv niteliğindedir</Text><BeginOffset>485</BeginOffset><EndOffset>590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Havza, bu özelliğiyle bölgenin son yirmi bin yılına ait kesintisiz sayılabilecek bir arşiv niteliğindedir</Text><BeginOffset>485</BeginOffset><EndOffset>590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöredeki ilk gözlemler, 1930'larda demiryolu güzergâhını belirlemek üzere bölgeye gelen mühendislere aittir</Text><BeginOffset>592</BeginOffset><EndOffset>699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>660</BeginOffset><EndOffset>665</EndOffset></Span></Conn>
    <Arg1><Span><Text>bölgeye gelen mühendislere aittir</Text><BeginOffset>666</BeginOffset><EndOffset>699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>1930'larda demiryolu güzergâhını belirlemek</Text><BeginOffset>616</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yöredeki ilk gözlemler, 1930'larda demiryolu güzergâhını belirlemek üzere bölgeye gelen mühendislere aittir</Text><BeginOffset>592</BeginOffset><EndOffset>699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu araştırmacılar yamaçlardaki kavkılı çakıl düzeylerini fark etmiş, ancak bunları eski bir denizin kalıntısı saymışlardır</Text><BeginOffset>701</BeginOffset><EndOffset>823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>770</BeginOffset><EndOffset>775</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu araştırmacılar yamaçlardaki kavkılı çakıl düzeylerini fark etmiş</Text><BeginOffset>701</BeginOffset><EndOffset>768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunları eski bir denizin kalıntısı saymışlardır</Text><BeginOffset>776</BeginOffset><EndOffset>823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>825</BeginOffset><EndOffset>832</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunları eski bir denizin kalıntısı saymışlardır</Text><BeginOffset>776</BeginOffset><EndOffset>823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kavkıların tamamı tatlı suda yaşayan türlere aittir</Text><BeginOffset>833</BeginOffset><EndOffset>884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>886</BeginOffset><EndOffset>895</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu araştırmacılar yamaçlardaki kavkılı çakıl düzeylerini fark etmiş, ancak bunları eski bir denizin kalıntısı saymışlardır</Text><BeginOffset>701</BeginOffset><EndOffset>823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hava fotoğraflarından yararlanılarak dört ayrı kıyı çizgisi haritalanmıştır</Text><BeginOffset>896</BeginOffset><EndOffset>971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yararlanılarak</Text><BeginOffset>918</BeginOffset><EndOffset>932</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört ayrı kıyı çizgisi haritalanmıştır</Text><BeginOffset>933</BeginOffset><EndOffset>971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hava fotoğraflarından yararlanılarak</Text><BeginOffset>896</BeginOffset><EndOffset>932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>hava fotoğraflarından yararlanılarak dört ayrı kıyı çizgisi haritalanmıştır</Text><BeginOffset>896</BeginOffset><EndOffset>971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların en yükseği bugünkü su yüzeyinin otuz iki metre üzerindedir</Text><BeginOffset>973</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunların en yükseği bugünkü su yüzeyinin otuz iki metre üzerindedir</Text><BeginOffset>973</BeginOffset><EndOffset>1040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıyı çizgilerinin yaşı, elde tarihlendirmeye uygun örnek olmadığı için uzun süre tartışma konusu olarak kalmıştır</Text><BeginOffset>1042</BeginOffset><EndOffset>1155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1108</BeginOffset><EndOffset>1112</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun süre tartışma konusu olarak kalmıştır</Text><BeginOffset>1113</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elde tarihlendirmeye uygun örnek olmadığı</Text><BeginOffset>1066</BeginOffset><EndOffset>1107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kıyı çizgilerinin yaşı, elde tarihlendirmeye uygun örnek olmadığı için uzun süre tartışma konusu olarak kalmıştır</Text><BeginOffset>1042</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışmamız kapsamında gölün orta kesiminden on dört metre uzunluğunda bir karot alınmıştır</Text><BeginOffset>1157</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çalışmamız kapsamında gölün orta kesiminden on dört metre uzunluğunda bir karot alınmıştır</Text><BeginOffset>1157</BeginOffset><EndOffset>1247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karot laboratuvarda boyuna ikiye bölünmüş ve yarılardan biri ileride yapılacak incelemeler için soğuk odada saklanmıştır</Text><BeginOffset>1249</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1291</BeginOffset><EndOffset>1293</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karot laboratuvarda boyuna ikiye bölünmüş</Text><BeginOffset>1249</BeginOffset><EndOffset>1290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yarılardan biri ileride yapılacak incelemeler için soğuk odada saklanmıştır</Text><BeginOffset>1294</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>yarılardan biri ileride yapılacak incelemeler için soğuk odada saklanmıştır</Text><BeginOffset>1294</BeginOffset><EndOffset>1369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğer yarı, yüzeyi oksitlenmeden önce fotoğraflanmış, daha sonra iki santimetre aralıkla örneklenmiştir</Text><BeginOffset>1371</BeginOffset><EndOffset>1474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>1404</BeginOffset><EndOffset>1408</EndOffset></Span></Conn>
    <Arg1><Span><Text>fotoğraflanmış</Text><BeginOffset>1409</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzeyi oksitlenmeden</Text><BeginOffset>1383</BeginOffset><EndOffset>1403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>daha sonra</Text><BeginOffset>1425</BeginOffset><EndOffset>1435</EndOffset></Span></Conn>
    <Arg1><Span><Text>fotoğraflanmış</Text><BeginOffset>1409</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki santimetre aralıkla örneklenmiştir</Text><BeginOffset>1436</BeginOffset><EndOffset>1474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Diğer yarı, yüzeyi oksitlenmeden önce fotoğraflanmış, daha sonra iki santimetre aralıkla örneklenmiştir</Text><BeginOffset>1371</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaş modeli on bir radyokarbon ölçümüne dayanmaktadır</Text><BeginOffset>1476</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaş modeli on bir radyokarbon ölçümüne dayanmaktadır</Text><BeginOffset>1476</BeginOffset><EndOffset>1528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kireçtaşından çözünen eski karbon, su canlılarını olduklarından yaşlı gösterir</Text><BeginOffset>1530</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1610</BeginOffset><EndOffset>1619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kireçtaşından çözünen eski karbon, su canlılarını olduklarından yaşlı gösterir</Text><BeginOffset>1530</BeginOffset><EndOffset>1608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölçümlerde kavkı kullanmak yerine karadan taşınmış tohum ve kömür kırıntıları tercih edilmiştir</Text><BeginOffset>1620</BeginOffset><EndOffset>1715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1647</BeginOffset><EndOffset>1653</EndOffset></Span></Conn>
    <Arg1><Span><Text>karadan taşınmış tohum ve kömür kırıntıları tercih edilmiştir</Text><BeginOffset>1654</BeginOffset><EndOffset>1715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden ölçümlerde kavkı kullanmak</Text><BeginOffset>1610</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden ölçümlerde kavkı kullanmak yerine karadan taşınmış tohum ve kömür kırıntıları tercih edilmiştir</Text><BeginOffset>1610</BeginOffset><EndOffset>1715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstif üç birime ayrılmaktadır</Text><BeginOffset>1717</BeginOffset><EndOffset>1746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İstif üç birime ayrılmaktadır</Text><BeginOffset>1717</BeginOffset><EndOffset>1746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En alttaki birim, milimetre kalınlığında açık ve koyu katmanların ardalanmasından oluşur</Text><BeginOffset>1748</BeginOffset><EndOffset>1836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>En alttaki birim, milimetre kalınlığında açık ve koyu katmanların ardalanmasından oluşur</Text><BeginOffset>1748</BeginOffset><EndOffset>1836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açık katmanlar yaz aylarında çökelen karbonatı, koyu katmanlar kışın taşınan kili temsil eder</Text><BeginOffset>1838</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Açık katmanlar yaz aylarında çökelen karbonatı, koyu katmanlar kışın taşınan kili temsil eder</Text><BeginOffset>1838</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katmanlar son derece iyi korunmuştur</Text><BeginOffset>1933</BeginOffset><EndOffset>1969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>öyle ki</Text><BeginOffset>1971</BeginOffset><EndOffset>1978</EndOffset></Span></Conn>
    <Arg1><Span><Text>Katmanlar son derece iyi korunmuştur</Text><BeginOffset>1933</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı kesimlerde yılları çıplak gözle tek tek saymak mümkündür</Text><BeginOffset>1979</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Katmanlar son derece iyi korunmuştur; öyle ki bazı kesimlerde yılları çıplak gözle tek tek saymak mümkündür</Text><BeginOffset>1933</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göl o dönemde derin, dip suyu da oksijensiz olmalıdır</Text><BeginOffset>2042</BeginOffset><EndOffset>2095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2097</BeginOffset><EndOffset>2102</EndOffset></Span></Conn>
    <Arg1><Span><Text>Göl o dönemde derin, dip suyu da oksijensiz olmalıdır</Text><BeginOffset>2042</BeginOffset><EndOffset>2095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tabanda canlılar barınabilseydi çamuru karıştırıp bu ince düzeni bozarlardı</Text><BeginOffset>2103</BeginOffset><EndOffset>2178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>barınabilseydi</Text><BeginOffset>2120</BeginOffset><EndOffset>2134</EndOffset></Span></Conn>
    <Arg1><Span><Text>çamuru karıştırıp bu ince düzeni bozarlardı</Text><BeginOffset>2135</BeginOffset><EndOffset>2178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tabanda canlılar barınabilseydi</Text><BeginOffset>2103</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>karıştırıp</Text><BeginOffset>2142</BeginOffset><EndOffset>2152</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu ince düzeni bozarlardı</Text><BeginOffset>2153</BeginOffset><EndOffset>2178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamuru karıştırıp</Text><BeginOffset>2135</BeginOffset><EndOffset>2152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="buna karşılık">
    <Conn/>
    <Arg1><Span><Text>En alttaki birim, milimetre kalınlığında açık ve koyu katmanların ardalanmasından oluşur. Açık katmanlar yaz aylarında çökelen karbonatı, koyu katmanlar kışın taşınan kili temsil eder. Katmanlar son derece iyi korunmuştur; öyle ki bazı kesimlerde yılları çıplak gözle tek tek saymak mümkündür. Göl o dönemde derin, dip suyu da oksijensiz olmalıdır, çünkü tabanda canlılar barınabilseydi çamuru karıştırıp bu ince düzeni bozarlardı</Text><BeginOffset>1748</BeginOffset><EndOffset>2178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orta birimde görünüm bütünüyle değişir</Text><BeginOffset>2180</BeginOffset><EndOffset>2218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Orta birimde görünüm bütünüyle değişir</Text><BeginOffset>2180</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarı doğru çıkıldıkça katmanlanma silinir, jips kristalleri çoğalır ve ağaç polenleri yerini bozkır otlarına bırakır</Text><BeginOffset>2220</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkıldıkça</Text><BeginOffset>2233</BeginOffset><EndOffset>2243</EndOffset></Span></Conn>
    <Arg1><Span><Text>katmanlanma silinir, jips kristalleri çoğalır ve ağaç polenleri yerini bozkır otlarına bırakır</Text><BeginOffset>2244</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarı doğru çıkıldıkça</Text><BeginOffset>2220</BeginOffset><EndOffset>2243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>katmanlanma silinir</Text><BeginOffset>2244</BeginOffset><EndOffset>2263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>jips kristalleri çoğalır</Text><BeginOffset>2265</BeginOffset><EndOffset>2289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2290</BeginOffset><EndOffset>2292</EndOffset></Span></Conn>
    <Arg1><Span><Text>jips kristalleri çoğalır</Text><BeginOffset>2265</BeginOffset><EndOffset>2289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç polenleri yerini bozkır otlarına bırakır</Text><BeginOffset>2293</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yukarı doğru çıkıldıkça katmanlanma silinir, jips kristalleri çoğalır ve ağaç polenleri yerini bozkır otlarına bırakır</Text><BeginOffset>2220</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alt birimde yıllık birikim bir milimetreye yakın iken burada bunun üçte biri kadardır</Text><BeginOffset>2340</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>2389</BeginOffset><EndOffset>2393</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada bunun üçte biri kadardır</Text><BeginOffset>2394</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alt birimde yıllık birikim bir milimetreye yakın</Text><BeginOffset>2340</BeginOffset><EndOffset>2388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Yukarı doğru çıkıldıkça katmanlanma silinir, jips kristalleri çoğalır ve ağaç polenleri yerini bozkır otlarına bırakır. Alt birimde yıllık birikim bir milimetreye yakın iken burada bunun üçte biri kadardır</Text><BeginOffset>2220</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün göstergeler şiddetli bir kuraklığa işaret etmektedir</Text><BeginOffset>2427</BeginOffset><EndOffset>2485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Gerçekten de</Text><BeginOffset>2487</BeginOffset><EndOffset>2499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün göstergeler şiddetli bir kuraklığa işaret etmektedir</Text><BeginOffset>2427</BeginOffset><EndOffset>2485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altıncı metrede rastlanan kuruma çatlakları, gölün en az bir kez tamamen ortadan kalktığını kanıtlar</Text><BeginOffset>2500</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>altıncı metrede rastlanan kuruma çatlakları, gölün en az bir kez tamamen ortadan kalktığını kanıtlar</Text><BeginOffset>2500</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst birim, koşulların yeniden nemlendiği son dört bin yılı kapsar</Text><BeginOffset>2602</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üst birim, koşulların yeniden nemlendiği son dört bin yılı kapsar</Text><BeginOffset>2602</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu birim hem tahıl poleni içermekte hem de yamaçlardan süpürülmüş kırmızı toprak bakımından zenginleşmektedir</Text><BeginOffset>2669</BeginOffset><EndOffset>2778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>2678</BeginOffset><EndOffset>2681</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>2705</BeginOffset><EndOffset>2711</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu birim</Text><BeginOffset>2669</BeginOffset><EndOffset>2677</EndOffset></Span><Span><Text>tahıl poleni içermekte</Text><BeginOffset>2682</BeginOffset><EndOffset>2704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yamaçlardan süpürülmüş kırmızı toprak bakımından zenginleşmektedir</Text><BeginOffset>2712</BeginOffset><EndOffset>2778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2780</BeginOffset><EndOffset>2791</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu birim hem tahıl poleni içermekte hem de yamaçlardan süpürülmüş kırmızı toprak bakımından zenginleşmektedir</Text><BeginOffset>2669</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çökelmeyi artık yalnız iklimin denetlediği söylenemez</Text><BeginOffset>2792</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>çökelmeyi artık yalnız iklimin denetlediği söylenemez</Text><BeginOffset>2792</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karotun en ilgi çekici ögesi, düzenli katmanların arasına sıkışmış yedi kıvrımlı düzeydir</Text><BeginOffset>2847</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Karotun en ilgi çekici ögesi, düzenli katmanların arasına sıkışmış yedi kıvrımlı düzeydir</Text><BeginOffset>2847</BeginOffset><EndOffset>2936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu düzeylerde çamur, bir kenarından itilmişçesine buruşmuştur</Text><BeginOffset>2938</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>itilmişçesine</Text><BeginOffset>2974</BeginOffset><EndOffset>2987</EndOffset></Span></Conn>
    <Arg1><Span><Text>buruşmuştur</Text><BeginOffset>2988</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kenarından itilmişçesine</Text><BeginOffset>2959</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu düzeylerde çamur, bir kenarından itilmişçesine buruşmuştur</Text><BeginOffset>2938</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benzer yapılar fırtına dalgalarıyla da oluşabilir</Text><BeginOffset>3001</BeginOffset><EndOffset>3050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne ki</Text><BeginOffset>3052</BeginOffset><EndOffset>3057</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benzer yapılar fırtına dalgalarıyla da oluşabilir</Text><BeginOffset>3001</BeginOffset><EndOffset>3050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dalgaların otuz metre derindeki bir tabanı etkilemesi beklenemez</Text><BeginOffset>3058</BeginOffset><EndOffset>3122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Dahası</Text><BeginOffset>3124</BeginOffset><EndOffset>3130</EndOffset></Span></Conn>
    <Arg1><Span><Text>dalgaların otuz metre derindeki bir tabanı etkilemesi beklenemez</Text><BeginOffset>3058</BeginOffset><EndOffset>3122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>örnekleme noktasında eğim bir kaymayı başlatamayacak kadar düşüktür</Text><BeginOffset>3132</BeginOffset><EndOffset>3199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3185</BeginOffset><EndOffset>3190</EndOffset></Span></Conn>
    <Arg1><Span><Text>düşüktür</Text><BeginOffset>3191</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kaymayı başlatamayacak</Text><BeginOffset>3158</BeginOffset><EndOffset>3184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>O halde</Text><BeginOffset>3201</BeginOffset><EndOffset>3208</EndOffset></Span></Conn>
    <Arg1><Span><Text>dalgaların otuz metre derindeki bir tabanı etkilemesi beklenemez. Dahası, örnekleme noktasında eğim bir kaymayı başlatamayacak kadar düşüktür</Text><BeginOffset>3058</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geriye tek makul açıklama olarak deprem sarsıntısı kalmaktadır</Text><BeginOffset>3209</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>geriye tek makul açıklama olarak deprem sarsıntısı kalmaktadır</Text><BeginOffset>3209</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güney fayı üzerinde açılan hendekler bu yorumu desteklemektedir</Text><BeginOffset>3273</BeginOffset><EndOffset>3336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Güney fayı üzerinde açılan hendekler bu yorumu desteklemektedir</Text><BeginOffset>3273</BeginOffset><EndOffset>3336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hendeklerde saptanan üç yüzey kırığının yaşı, hata payları içinde, üç kıvrımlı düzeyle örtüşür</Text><BeginOffset>3338</BeginOffset><EndOffset>3432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Güney fayı üzerinde açılan hendekler bu yorumu desteklemektedir. Hendeklerde saptanan üç yüzey kırığının yaşı, hata payları içinde, üç kıvrımlı düzeyle örtüşür</Text><BeginOffset>3273</BeginOffset><EndOffset>3432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buradan kesin bir yinelenme aralığı çıkarmak yanıltıcı olur</Text><BeginOffset>3434</BeginOffset><EndOffset>3493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Buradan kesin bir yinelenme aralığı çıkarmak yanıltıcı olur</Text><BeginOffset>3434</BeginOffset><EndOffset>3493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göl kuruduğu vakit kayıt da durmuş, o dönemin depremleri iz bırakmaksızın geçip gitmiştir</Text><BeginOffset>3495</BeginOffset><EndOffset>3584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vakit</Text><BeginOffset>3508</BeginOffset><EndOffset>3513</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayıt da durmuş</Text><BeginOffset>3514</BeginOffset><EndOffset>3529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göl kuruduğu</Text><BeginOffset>3495</BeginOffset><EndOffset>3507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Göl kuruduğu vakit kayıt da durmuş</Text><BeginOffset>3495</BeginOffset><EndOffset>3529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o dönemin depremleri iz bırakmaksızın geçip gitmiştir</Text><BeginOffset>3531</BeginOffset><EndOffset>3584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bırakmaksızın</Text><BeginOffset>3555</BeginOffset><EndOffset>3568</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçip gitmiştir</Text><BeginOffset>3569</BeginOffset><EndOffset>3584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iz bırakmaksızın</Text><BeginOffset>3552</BeginOffset><EndOffset>3568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Bununla birlikte</Text><BeginOffset>3586</BeginOffset><EndOffset>3602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buradan kesin bir yinelenme aralığı çıkarmak yanıltıcı olur. Göl kuruduğu vakit kayıt da durmuş, o dönemin depremleri iz bırakmaksızın geçip gitmiştir</Text><BeginOffset>3434</BeginOffset><EndOffset>3584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eldeki veriler, yazılı kaynaklarda adı hiç anılmayan bu fayın diri olduğunu göstermeye yeterlidir</Text><BeginOffset>3603</BeginOffset><EndOffset>3700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bununla birlikte eldeki veriler, yazılı kaynaklarda adı hiç anılmayan bu fayın diri olduğunu göstermeye yeterlidir</Text><BeginOffset>3586</BeginOffset><EndOffset>3700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havzanın güney kenarındaki yerleşmeler son otuz yılda eski göl tabanına doğru büyümüştür</Text><BeginOffset>3702</BeginOffset><EndOffset>3790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Havzanın güney kenarındaki yerleşmeler son otuz yılda eski göl tabanına doğru büyümüştür</Text><BeginOffset>3702</BeginOffset><EndOffset>3790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gevşek ve suya doygun olan bu zeminin sarsıntı sırasındaki davranışı bir sonraki bölümde ele alınacaktır</Text><BeginOffset>3792</BeginOffset><EndOffset>3896</EndOffset></Span></Arg2>
  </Relation>
</Document>
