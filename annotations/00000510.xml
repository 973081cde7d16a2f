<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>azalarak</Text><BeginOffset>187</BeginOffset><EndOffset>195</EndOffset></Span></Conn>
    <Arg1><Span><Text>612 milyon dolara geriledi</Text><BeginOffset>196</BeginOffset><EndOffset>222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yılın ilk dokuz ayında geçen yılın aynı dönemine göre yüzde 14 azalarak</Text><BeginOffset>124</BeginOffset><EndOffset>195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="özellikle">
    <Conn/>
    <Arg1><Span><Text>Ev tekstili üretiminin önemli merkezlerinden Çamlıova'da ihracat, yılın ilk dokuz ayında geçen yılın aynı dönemine göre yüzde 14 azalarak 612 milyon dolara geriledi</Text><BeginOffset>58</BeginOffset><EndOffset>222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanayi odasının dün yayımladığı rapora göre en sert düşüş havlu ve bornoz grubunda yaşandı</Text><BeginOffset>224</BeginOffset><EndOffset>314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sanayi odasının dün yayımladığı rapora göre en sert düşüş havlu ve bornoz grubunda yaşandı</Text><BeginOffset>224</BeginOffset><EndOffset>314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avrupa ülkelerine yapılan satışlar beşte bir oranında daralırken Körfez pazarında sınırlı bir artış kaydedildi</Text><BeginOffset>316</BeginOffset><EndOffset>426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>daralırken</Text><BeginOffset>370</BeginOffset><EndOffset>380</EndOffset></Span></Conn>
    <Arg1><Span><Text>Körfez pazarında sınırlı bir artış kaydedildi</Text><BeginOffset>381</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avrupa ülkelerine yapılan satışlar beşte bir oranında daralırken</Text><BeginOffset>316</BeginOffset><EndOffset>380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>475</BeginOffset><EndOffset>477</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avrupa ülkelerine yapılan satışlar beşte bir oranında daralırken Körfez pazarında sınırlı bir artış kaydedildi</Text><BeginOffset>316</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Organize sanayi bölgesindeki elektrik tüketimi</Text><BeginOffset>428</BeginOffset><EndOffset>474</EndOffset></Span><Span><Text>son altı yılın en düşük düzeyine indi</Text><BeginOffset>478</BeginOffset><EndOffset>515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Aynı dönemde</Text><BeginOffset>517</BeginOffset><EndOffset>529</EndOffset></Span></Conn>
    <Arg1><Span><Text>Organize sanayi bölgesindeki elektrik tüketimi de son altı yılın en düşük düzeyine indi</Text><BeginOffset>428</BeginOffset><EndOffset>515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>38 işletme üretimine ara verdi, yaklaşık 4 bin kişi işini kaybetti</Text><BeginOffset>530</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Aynı dönemde 38 işletme üretimine ara verdi</Text><BeginOffset>517</BeginOffset><EndOffset>560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaklaşık 4 bin kişi işini kaybetti</Text><BeginOffset>562</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı dönemde 38 işletme üretimine ara verdi, yaklaşık 4 bin kişi işini kaybetti</Text><BeginOffset>517</BeginOffset><EndOffset>596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çamlıova Sanayi Odası Başkanı Müjgan Aktepe, ekim ayı meclis toplantısında yaptığı konuşmada, işçilik ve enerji giderlerinin döviz kurundan çok daha hızlı arttığını, bu nedenle firmaların fiyat tutturamadığını söyledi</Text><BeginOffset>598</BeginOffset><EndOffset>815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu nedenle</Text><BeginOffset>764</BeginOffset><EndOffset>774</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çamlıova Sanayi Odası Başkanı Müjgan Aktepe, ekim ayı meclis toplantısında yaptığı konuşmada, işçilik ve enerji giderlerinin döviz kurundan çok daha hızlı arttığını</Text><BeginOffset>598</BeginOffset><EndOffset>762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>firmaların fiyat tutturamadığını</Text><BeginOffset>775</BeginOffset><EndOffset>807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çamlıova Sanayi Odası Başkanı Müjgan Aktepe, ekim ayı meclis toplantısında yaptığı konuşmada, işçilik ve enerji giderlerinin döviz kurundan çok daha hızlı arttığını, bu nedenle firmaların fiyat tutturamadığını söyledi</Text><BeginOffset>598</BeginOffset><EndOffset>815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güney Asyalı üreticilerin aynı ürünü yüzde 35 daha ucuza sattığına işaret eden Aktepe, "Müşteri aradaki fark yüzde 10 olursa kalitemiz için bizi tercih ediyor</Text><BeginOffset>817</BeginOffset><EndOffset>975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olursa</Text><BeginOffset>935</BeginOffset><EndOffset>941</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalitemiz için bizi tercih ediyor</Text><BeginOffset>942</BeginOffset><EndOffset>975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aradaki fark yüzde 10 olursa</Text><BeginOffset>913</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Müşteri aradaki fark yüzde 10 olursa kalitemiz için bizi tercih ediyor</Text><BeginOffset>905</BeginOffset><EndOffset>975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fark bunun üzerine çıktığında yirmi yıllık dostluk da para etmiyor</Text><BeginOffset>977</BeginOffset><EndOffset>1043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>996</BeginOffset><EndOffset>1006</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi yıllık dostluk da para etmiyor</Text><BeginOffset>1007</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fark bunun üzerine çıktığında</Text><BeginOffset>977</BeginOffset><EndOffset>1006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Fark bunun üzerine çıktığında yirmi yıllık dostluk da para etmiyor</Text><BeginOffset>977</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üyelerimiz sırf tezgâhlar durmasın diye maliyetin altında sipariş alıyor</Text><BeginOffset>1045</BeginOffset><EndOffset>1117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1080</BeginOffset><EndOffset>1084</EndOffset></Span></Conn>
    <Arg1><Span><Text>maliyetin altında sipariş alıyor</Text><BeginOffset>1085</BeginOffset><EndOffset>1117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sırf tezgâhlar durmasın</Text><BeginOffset>1056</BeginOffset><EndOffset>1079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1119</BeginOffset><EndOffset>1123</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üyelerimiz sırf tezgâhlar durmasın diye maliyetin altında sipariş alıyor</Text><BeginOffset>1045</BeginOffset><EndOffset>1117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çalıştıkça sermayeden yiyoruz" dedi</Text><BeginOffset>1124</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalıştıkça</Text><BeginOffset>1124</BeginOffset><EndOffset>1134</EndOffset></Span></Conn>
    <Arg1><Span><Text>sermayeden yiyoruz</Text><BeginOffset>1135</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çalıştıkça</Text><BeginOffset>1124</BeginOffset><EndOffset>1134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Çamlıova Sanayi Odası Başkanı Müjgan Aktepe, ekim ayı meclis toplantısında yaptığı konuşmada, işçilik ve enerji giderlerinin döviz kurundan çok daha hızlı arttığını, bu nedenle firmaların fiyat tutturamadığını söyledi. Güney Asyalı üreticilerin aynı ürünü yüzde 35 daha ucuza sattığına işaret eden Aktepe, "Müşteri aradaki fark yüzde 10 olursa kalitemiz için bizi tercih ediyor. Fark bunun üzerine çıktığında yirmi yıllık dostluk da para etmiyor. Üyelerimiz sırf tezgâhlar durmasın diye maliyetin altında sipariş alıyor. Yani çalıştıkça sermayeden yiyoruz" dedi</Text><BeginOffset>598</BeginOffset><EndOffset>1159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Finansmana erişimin de giderek güçleştiğini vurgulayan Aktepe, bankaların küçük işletmelerden kredi tutarının iki katı teminat istediğini ve vadeleri altı aya kadar indirdiğini kaydetti</Text><BeginOffset>1161</BeginOffset><EndOffset>1346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1299</BeginOffset><EndOffset>1301</EndOffset></Span></Conn>
    <Arg1><Span><Text>Finansmana erişimin de giderek güçleştiğini vurgulayan Aktepe, bankaların küçük işletmelerden kredi tutarının iki katı teminat istediğini</Text><BeginOffset>1161</BeginOffset><EndOffset>1298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vadeleri altı aya kadar indirdiğini</Text><BeginOffset>1302</BeginOffset><EndOffset>1337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Finansmana erişimin de giderek güçleştiğini vurgulayan Aktepe, bankaların küçük işletmelerden kredi tutarının iki katı teminat istediğini ve vadeleri altı aya kadar indirdiğini kaydetti</Text><BeginOffset>1161</BeginOffset><EndOffset>1346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aktepe, bazı büyük grupların yeni yatırımlarını Kuzey Afrika'ya kaydırdığını anımsatarak, sözlerini şöyle sürdürdü</Text><BeginOffset>1348</BeginOffset><EndOffset>1462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>anımsatarak</Text><BeginOffset>1425</BeginOffset><EndOffset>1436</EndOffset></Span></Conn>
    <Arg1><Span><Text>sözlerini şöyle sürdürdü</Text><BeginOffset>1438</BeginOffset><EndOffset>1462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı büyük grupların yeni yatırımlarını Kuzey Afrika'ya kaydırdığını anımsatarak</Text><BeginOffset>1356</BeginOffset><EndOffset>1436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aktepe, bazı büyük grupların yeni yatırımlarını Kuzey Afrika'ya kaydırdığını anımsatarak, sözlerini şöyle sürdürdü</Text><BeginOffset>1348</BeginOffset><EndOffset>1462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyi söküp götürmek bir hafta sürer. O makinenin başındaki ustayı yetiştirmek on beş yıl sürer</Text><BeginOffset>1465</BeginOffset><EndOffset>1563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>söküp</Text><BeginOffset>1474</BeginOffset><EndOffset>1479</EndOffset></Span></Conn>
    <Arg1><Span><Text>götürmek bir hafta sürer</Text><BeginOffset>1480</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyi söküp</Text><BeginOffset>1465</BeginOffset><EndOffset>1479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Makineyi söküp götürmek bir hafta sürer</Text><BeginOffset>1465</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O makinenin başındaki ustayı yetiştirmek on beş yıl sürer</Text><BeginOffset>1506</BeginOffset><EndOffset>1563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Makineyi söküp götürmek bir hafta sürer. O makinenin başındaki ustayı yetiştirmek on beş yıl sürer</Text><BeginOffset>1465</BeginOffset><EndOffset>1563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Giden fabrika, koşullar düzelse bile geri gelmez</Text><BeginOffset>1565</BeginOffset><EndOffset>1613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>düzelse bile</Text><BeginOffset>1589</BeginOffset><EndOffset>1601</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri gelmez</Text><BeginOffset>1602</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koşullar düzelse</Text><BeginOffset>1580</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Giden fabrika, koşullar düzelse bile geri gelmez</Text><BeginOffset>1565</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz enflasyonla mücadeleye karşı değiliz</Text><BeginOffset>1615</BeginOffset><EndOffset>1655</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1657</BeginOffset><EndOffset>1662</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz enflasyonla mücadeleye karşı değiliz</Text><BeginOffset>1615</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun bütün yükü ihracatçının sırtına bindirilmemeli</Text><BeginOffset>1663</BeginOffset><EndOffset>1715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ancak bunun bütün yükü ihracatçının sırtına bindirilmemeli</Text><BeginOffset>1657</BeginOffset><EndOffset>1715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daralmadan en çok, büyük fabrikalara fason iş yapan mahalle atölyeleri etkilendi</Text><BeginOffset>1718</BeginOffset><EndOffset>1798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Daralmadan en çok, büyük fabrikalara fason iş yapan mahalle atölyeleri etkilendi</Text><BeginOffset>1718</BeginOffset><EndOffset>1798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanayi sitesinde on iki tezgâhlı bir dokuma atölyesi işleten İlyas Karabulut, hazirandan beri yalnızca dört tezgâhı çalıştırabildiğini anlattı</Text><BeginOffset>1800</BeginOffset><EndOffset>1942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sanayi sitesinde on iki tezgâhlı bir dokuma atölyesi işleten İlyas Karabulut, hazirandan beri yalnızca dört tezgâhı çalıştırabildiğini anlattı</Text><BeginOffset>1800</BeginOffset><EndOffset>1942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşçilerinin tazminatını ödeyebilmek için otomobilini sattığını dile getiren Karabulut, "Büyükler işi azalınca ilk önce bizi bırakıyor</Text><BeginOffset>1944</BeginOffset><EndOffset>2077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1980</BeginOffset><EndOffset>1984</EndOffset></Span></Conn>
    <Arg1><Span><Text>otomobilini sattığını dile getiren Karabulut</Text><BeginOffset>1985</BeginOffset><EndOffset>2029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşçilerinin tazminatını ödeyebilmek</Text><BeginOffset>1944</BeginOffset><EndOffset>1979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>azalınca</Text><BeginOffset>2045</BeginOffset><EndOffset>2053</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk önce bizi bırakıyor</Text><BeginOffset>2054</BeginOffset><EndOffset>2077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işi azalınca</Text><BeginOffset>2041</BeginOffset><EndOffset>2053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Büyükler işi azalınca ilk önce bizi bırakıyor</Text><BeginOffset>2032</BeginOffset><EndOffset>2077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapatayım diyorum, tezgâha hurda parası veriyorlar</Text><BeginOffset>2079</BeginOffset><EndOffset>2129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kapatayım diyorum</Text><BeginOffset>2079</BeginOffset><EndOffset>2096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tezgâha hurda parası veriyorlar</Text><BeginOffset>2098</BeginOffset><EndOffset>2129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kapatayım diyorum, tezgâha hurda parası veriyorlar</Text><BeginOffset>2079</BeginOffset><EndOffset>2129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babamdan devraldığımdan beri üç kriz gördüm fakat hiçbiri bu kadar uzun sürmedi" ifadelerini kullandı</Text><BeginOffset>2131</BeginOffset><EndOffset>2232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>2155</BeginOffset><EndOffset>2159</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç kriz gördüm</Text><BeginOffset>2160</BeginOffset><EndOffset>2174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babamdan devraldığımdan</Text><BeginOffset>2131</BeginOffset><EndOffset>2154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2175</BeginOffset><EndOffset>2180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babamdan devraldığımdan beri üç kriz gördüm</Text><BeginOffset>2131</BeginOffset><EndOffset>2174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri bu kadar uzun sürmedi" ifadelerini kullandı</Text><BeginOffset>2181</BeginOffset><EndOffset>2232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2252</BeginOffset><EndOffset>2255</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çamlıova Sanayi Odası Başkanı Müjgan Aktepe, ekim ayı meclis toplantısında yaptığı konuşmada, işçilik ve enerji giderlerinin döviz kurundan çok daha hızlı arttığını, bu nedenle firmaların fiyat tutturamadığını söyledi. Güney Asyalı üreticilerin aynı ürünü yüzde 35 daha ucuza sattığına işaret eden Aktepe, "Müşteri aradaki fark yüzde 10 olursa kalitemiz için bizi tercih ediyor. Fark bunun üzerine çıktığında yirmi yıllık dostluk da para etmiyor. Üyelerimiz sırf tezgâhlar durmasın diye maliyetin altında sipariş alıyor. Yani çalıştıkça sermayeden yiyoruz" dedi.
Finansmana erişimin de giderek güçleştiğini vurgulayan Aktepe, bankaların küçük işletmelerden kredi tutarının iki katı teminat istediğini ve vadeleri altı aya kadar indirdiğini kaydetti. Aktepe, bazı büyük grupların yeni yatırımlarını Kuzey Afrika'ya kaydırdığını anımsatarak, sözlerini şöyle sürdürdü:
"Makineyi söküp götürmek bir hafta sürer. O makinenin başındaki ustayı yetiştirmek on beş yıl sürer. Giden fabrika, koşullar düzelse bile geri gelmez. Biz enflasyonla mücadeleye karşı değiliz. Ancak bunun bütün yükü ihracatçının sırtına bindirilmemeli."
Daralmadan en çok, büyük fabrikalara fason iş yapan mahalle atölyeleri etkilendi. Sanayi sitesinde on iki tezgâhlı bir dokuma atölyesi işleten İlyas Karabulut, hazirandan beri yalnızca dört tezgâhı çalıştırabildiğini anlattı. İşçilerinin tazminatını ödeyebilmek için otomobilini sattığını dile getiren Karabulut, "Büyükler işi azalınca ilk önce bizi bırakıyor. Kapatayım diyorum, tezgâha hurda parası veriyorlar. Babamdan devraldığımdan beri üç kriz gördüm fakat hiçbiri bu kadar uzun sürmedi" ifadelerini kullandı</Text><BeginOffset>598</BeginOffset><EndOffset>2232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşçi temsilcileri</Text><BeginOffset>2234</BeginOffset><EndOffset>2251</EndOffset></Span><Span><Text>sorunun ücretlere bağlanmasına tepkili</Text><BeginOffset>2256</BeginOffset><EndOffset>2294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşçi temsilcileri ise sorunun ücretlere bağlanmasına tepkili</Text><BeginOffset>2234</BeginOffset><EndOffset>2294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuma işçileri sendikasının şube başkanı Rasim Güleç, sektörde çalışanların büyük çoğunluğunun asgari ücret aldığını belirterek, işverenlerin kârlı yıllarda teknolojiye yatırım yapmak yerine arsa ve konut satın aldığını ileri sürdü</Text><BeginOffset>2296</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>2414</BeginOffset><EndOffset>2424</EndOffset></Span></Conn>
    <Arg1><Span><Text>işverenlerin kârlı yıllarda teknolojiye yatırım yapmak yerine arsa ve konut satın aldığını ileri sürdü</Text><BeginOffset>2426</BeginOffset><EndOffset>2528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sektörde çalışanların büyük çoğunluğunun asgari ücret aldığını belirterek</Text><BeginOffset>2351</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>2481</BeginOffset><EndOffset>2487</EndOffset></Span></Conn>
    <Arg1><Span><Text>arsa ve konut satın aldığını</Text><BeginOffset>2488</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kârlı yıllarda teknolojiye yatırım yapmak</Text><BeginOffset>2439</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dokuma işçileri sendikasının şube başkanı Rasim Güleç, sektörde çalışanların büyük çoğunluğunun asgari ücret aldığını belirterek, işverenlerin kârlı yıllarda teknolojiye yatırım yapmak yerine arsa ve konut satın aldığını ileri sürdü</Text><BeginOffset>2296</BeginOffset><EndOffset>2528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güleç, işten çıkarılanların üçte ikisinin kadın olduğunu ve bunların çoğunun prim günü yetmediği için işsizlik ödeneğinden yararlanamadığını bildirdi</Text><BeginOffset>2530</BeginOffset><EndOffset>2679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2587</BeginOffset><EndOffset>2589</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güleç, işten çıkarılanların üçte ikisinin kadın olduğunu</Text><BeginOffset>2530</BeginOffset><EndOffset>2586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların çoğunun prim günü yetmediği için işsizlik ödeneğinden yararlanamadığını</Text><BeginOffset>2590</BeginOffset><EndOffset>2670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2627</BeginOffset><EndOffset>2631</EndOffset></Span></Conn>
    <Arg1><Span><Text>işsizlik ödeneğinden yararlanamadığını</Text><BeginOffset>2632</BeginOffset><EndOffset>2670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>prim günü yetmediği</Text><BeginOffset>2607</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="dahası">
    <Conn/>
    <Arg1><Span><Text>Güleç, işten çıkarılanların üçte ikisinin kadın olduğunu ve bunların çoğunun prim günü yetmediği için işsizlik ödeneğinden yararlanamadığını bildirdi</Text><BeginOffset>2530</BeginOffset><EndOffset>2679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sendika, kısa çalışma desteği yeniden başlatılmazsa kış aylarında kaybın ikiye katlanacağını tahmin ediyor</Text><BeginOffset>2681</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>başlatılmazsa</Text><BeginOffset>2719</BeginOffset><EndOffset>2732</EndOffset></Span></Conn>
    <Arg1><Span><Text>kış aylarında kaybın ikiye katlanacağını tahmin ediyor</Text><BeginOffset>2733</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kısa çalışma desteği yeniden başlatılmazsa</Text><BeginOffset>2690</BeginOffset><EndOffset>2732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>2789</BeginOffset><EndOffset>2799</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sendika, kısa çalışma desteği yeniden başlatılmazsa kış aylarında kaybın ikiye katlanacağını tahmin ediyor</Text><BeginOffset>2681</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>raporda, olumsuz tablonun dışında kalmayı başaran firmalara da yer verildi</Text><BeginOffset>2800</BeginOffset><EndOffset>2874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Öte yandan raporda, olumsuz tablonun dışında kalmayı başaran firmalara da yer verildi</Text><BeginOffset>2789</BeginOffset><EndOffset>2874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi markasıyla satış yapan veya hastaneler için özel kumaş geliştiren yirmi kadar şirket, ihracatını ortalama yüzde 9 artırdı</Text><BeginOffset>2876</BeginOffset><EndOffset>3003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2905</BeginOffset><EndOffset>2909</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi markasıyla satış yapan</Text><BeginOffset>2876</BeginOffset><EndOffset>2904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastaneler için özel kumaş geliştiren</Text><BeginOffset>2910</BeginOffset><EndOffset>2947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kendi markasıyla satış yapan veya hastaneler için özel kumaş geliştiren yirmi kadar şirket, ihracatını ortalama yüzde 9 artırdı</Text><BeginOffset>2876</BeginOffset><EndOffset>3003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıradan bir havlunun kilogramı yurt dışına 7 dolara satılıyor. Yanmaz ya da mikrop tutmaz özellikli ürünlerde bu rakam 24 dolara kadar çıkıyor</Text><BeginOffset>3005</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Sıradan bir havlunun kilogramı yurt dışına 7 dolara satılıyor</Text><BeginOffset>3005</BeginOffset><EndOffset>3066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanmaz ya da mikrop tutmaz özellikli ürünlerde bu rakam 24 dolara kadar çıkıyor</Text><BeginOffset>3068</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yanmaz ya da mikrop tutmaz özellikli ürünlerde bu rakam 24 dolara kadar çıkıyor</Text><BeginOffset>3068</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raporu hazırlayan iktisatçı Doç. Dr. Sinan Erdoğdu, kentin ucuz emekle rekabet ettiği dönemin kapandığı görüşünde</Text><BeginOffset>3149</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Raporu hazırlayan iktisatçı Doç. Dr. Sinan Erdoğdu, kentin ucuz emekle rekabet ettiği dönemin kapandığı görüşünde</Text><BeginOffset>3149</BeginOffset><EndOffset>3262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erdoğdu'ya göre küçük üreticiler ortak bir tasarım ve pazarlama şirketi kurarak ölçek sorununu aşabilir</Text><BeginOffset>3264</BeginOffset><EndOffset>3367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kurarak</Text><BeginOffset>3336</BeginOffset><EndOffset>3343</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölçek sorununu aşabilir</Text><BeginOffset>3344</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortak bir tasarım ve pazarlama şirketi kurarak</Text><BeginOffset>3297</BeginOffset><EndOffset>3343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>Aksi halde</Text><BeginOffset>3369</BeginOffset><EndOffset>3379</EndOffset></Span></Conn>
    <Arg1><Span><Text>Erdoğdu'ya göre küçük üreticiler ortak bir tasarım ve pazarlama şirketi kurarak ölçek sorununu aşabilir</Text><BeginOffset>3264</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önümüzdeki beş yılda her üç atölyeden biri kepenk indirecek</Text><BeginOffset>3380</BeginOffset><EndOffset>3439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aksi halde önümüzdeki beş yılda her üç atölyeden biri kepenk indirecek</Text><BeginOffset>3369</BeginOffset><EndOffset>3439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sektörün gözü şimdi ocak ayında Almanya'da düzenlenecek uluslararası fuarda</Text><BeginOffset>3441</BeginOffset><EndOffset>3516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sektörün gözü şimdi ocak ayında Almanya'da düzenlenecek uluslararası fuarda</Text><BeginOffset>3441</BeginOffset><EndOffset>3516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllık siparişlerin yaklaşık yarısı bu dört günlük buluşmada bağlanıyor</Text><BeginOffset>3518</BeginOffset><EndOffset>3589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Yıllık siparişlerin yaklaşık yarısı bu dört günlük buluşmada bağlanıyor</Text><BeginOffset>3518</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl 74 firmayla temsil edilen kentten bu kez 51 başvuru yapıldı</Text><BeginOffset>3591</BeginOffset><EndOffset>3660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl 74 firmayla temsil edilen kentten bu kez 51 başvuru yapıldı</Text><BeginOffset>3591</BeginOffset><EndOffset>3660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oda yönetimi, katılımı artırmak amacıyla stant kiralarının yarısını kendi bütçesinden karşılama kararı aldı</Text><BeginOffset>3662</BeginOffset><EndOffset>3769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>3694</BeginOffset><EndOffset>3702</EndOffset></Span></Conn>
    <Arg1><Span><Text>stant kiralarının yarısını kendi bütçesinden karşılama kararı aldı</Text><BeginOffset>3703</BeginOffset><EndOffset>3769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>katılımı artırmak</Text><BeginOffset>3676</BeginOffset><EndOffset>3693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Oda yönetimi, katılımı artırmak amacıyla stant kiralarının yarısını kendi bütçesinden karşılama kararı aldı</Text><BeginOffset>3662</BeginOffset><EndOffset>3769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Destekten elliden az işçi çalıştıran firmalar yararlanabilecek</Text><BeginOffset>3771</BeginOffset><EndOffset>3833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Destekten elliden az işçi çalıştıran firmalar yararlanabilecek</Text><BeginOffset>3771</BeginOffset><EndOffset>3833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başvurular 15 Kasım'a kadar odanın dış ticaret servisine yapılabilecek</Text><BeginOffset>3835</BeginOffset><EndOffset>3905</EndOffset></Span></Arg2>
  </Relation>
</Document>
