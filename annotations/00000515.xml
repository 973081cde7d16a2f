<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>düştüğünde</Text><BeginOffset>118</BeginOffset><EndOffset>128</EndOffset></Span></Conn>
    <Arg1><Span><Text>borçlanarak harcamalarını dengede tuttuğunu varsayar</Text><BeginOffset>129</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelirleri düştüğünde</Text><BeginOffset>108</BeginOffset><EndOffset>128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>borçlanarak</Text><BeginOffset>129</BeginOffset><EndOffset>140</EndOffset></Span></Conn>
    <Arg1><Span><Text>harcamalarını dengede tuttuğunu varsayar</Text><BeginOffset>141</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>borçlanarak</Text><BeginOffset>129</BeginOffset><EndOffset>140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne ki</Text><BeginOffset>183</BeginOffset><EndOffset>188</EndOffset></Span></Conn>
    <Arg1><Span><Text>Standart tüketim kuramı, hanelerin gelirleri düştüğünde borçlanarak harcamalarını dengede tuttuğunu varsayar</Text><BeginOffset>73</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düzenli bir maaşı ve gösterecek teminatı olmayanlar için banka kredisi çoğu zaman erişilebilir değildir</Text><BeginOffset>189</BeginOffset><EndOffset>292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ne ki düzenli bir maaşı ve gösterecek teminatı olmayanlar için banka kredisi çoğu zaman erişilebilir değildir</Text><BeginOffset>183</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kesimin akrabalık ağlarından ve altın günlerinden nasıl yararlandığı yazında ayrıntılı biçimde incelenmiştir</Text><BeginOffset>294</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>435</BeginOffset><EndOffset>438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kesimin akrabalık ağlarından ve altın günlerinden nasıl yararlandığı yazında ayrıntılı biçimde incelenmiştir</Text><BeginOffset>294</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Perakendecinin açtığı kredi</Text><BeginOffset>407</BeginOffset><EndOffset>434</EndOffset></Span><Span><Text>veri bulunamadığı için büyük ölçüde ihmal edilmiştir</Text><BeginOffset>439</BeginOffset><EndOffset>491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>457</BeginOffset><EndOffset>461</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyük ölçüde ihmal edilmiştir</Text><BeginOffset>462</BeginOffset><EndOffset>491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>veri bulunamadığı</Text><BeginOffset>439</BeginOffset><EndOffset>456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Perakendecinin açtığı kredi ise veri bulunamadığı için büyük ölçüde ihmal edilmiştir</Text><BeginOffset>407</BeginOffset><EndOffset>491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışmamız bu boşluğu doldurmak üzere, orta büyüklükte bir Anadolu kentindeki 86 bakkalın beş yıllık veresiye kayıtlarını kullanmaktadır</Text><BeginOffset>493</BeginOffset><EndOffset>629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>525</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>orta büyüklükte bir Anadolu kentindeki 86 bakkalın beş yıllık veresiye kayıtlarını kullanmaktadır</Text><BeginOffset>532</BeginOffset><EndOffset>629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu boşluğu doldurmak</Text><BeginOffset>504</BeginOffset><EndOffset>524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çalışmamız bu boşluğu doldurmak üzere, orta büyüklükte bir Anadolu kentindeki 86 bakkalın beş yıllık veresiye kayıtlarını kullanmaktadır</Text><BeginOffset>493</BeginOffset><EndOffset>629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterler dükkânlarda fotoğraflanmış, müşteri adları silindikten sonra sayısal ortama aktarılmıştır</Text><BeginOffset>631</BeginOffset><EndOffset>730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Defterler dükkânlarda fotoğraflanmış</Text><BeginOffset>631</BeginOffset><EndOffset>667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşteri adları silindikten sonra sayısal ortama aktarılmıştır</Text><BeginOffset>669</BeginOffset><EndOffset>730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>696</BeginOffset><EndOffset>701</EndOffset></Span></Conn>
    <Arg1><Span><Text>sayısal ortama aktarılmıştır</Text><BeginOffset>702</BeginOffset><EndOffset>730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşteri adları silindikten</Text><BeginOffset>669</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>732</BeginOffset><EndOffset>739</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defterler dükkânlarda fotoğraflanmış, müşteri adları silindikten sonra sayısal ortama aktarılmıştır</Text><BeginOffset>631</BeginOffset><EndOffset>730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>5 bin 200 haneye ait yaklaşık bir milyon işlemden oluşan bir veri kümesi elde edilmiştir</Text><BeginOffset>740</BeginOffset><EndOffset>828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Böylece 5 bin 200 haneye ait yaklaşık bir milyon işlemden oluşan bir veri kümesi elde edilmiştir</Text><BeginOffset>732</BeginOffset><EndOffset>828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Betimsel bulgular, veresiyenin belirgin bir takvimi olduğunu göstermektedir</Text><BeginOffset>830</BeginOffset><EndOffset>905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Betimsel bulgular, veresiyenin belirgin bir takvimi olduğunu göstermektedir</Text><BeginOffset>830</BeginOffset><EndOffset>905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli hanelerinde borç, aylık gününden uzaklaştıkça artmakta ve ödeme yapılan gün sıfırlanmaktadır</Text><BeginOffset>907</BeginOffset><EndOffset>1006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uzaklaştıkça</Text><BeginOffset>947</BeginOffset><EndOffset>959</EndOffset></Span></Conn>
    <Arg1><Span><Text>artmakta</Text><BeginOffset>960</BeginOffset><EndOffset>968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aylık gününden uzaklaştıkça</Text><BeginOffset>932</BeginOffset><EndOffset>959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>969</BeginOffset><EndOffset>971</EndOffset></Span></Conn>
    <Arg1><Span><Text>Emekli hanelerinde borç, aylık gününden uzaklaştıkça artmakta</Text><BeginOffset>907</BeginOffset><EndOffset>968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ödeme yapılan gün sıfırlanmaktadır</Text><BeginOffset>972</BeginOffset><EndOffset>1006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Emekli hanelerinde borç, aylık gününden uzaklaştıkça artmakta ve ödeme yapılan gün sıfırlanmaktadır</Text><BeginOffset>907</BeginOffset><EndOffset>1006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnşaat işçilerinde döngü aylık değil, yıllıktır</Text><BeginOffset>1008</BeginOffset><EndOffset>1055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İnşaat işçilerinde döngü aylık değil, yıllıktır</Text><BeginOffset>1008</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haneler kış boyunca biriktirdikleri borcu ancak haziranda kapatabilmektedir</Text><BeginOffset>1057</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu haneler kış boyunca biriktirdikleri borcu ancak haziranda kapatabilmektedir</Text><BeginOffset>1057</BeginOffset><EndOffset>1135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deftere yazılan ürünlerin dörtte üçünü ekmek, süt, yumurta ve tüp gaz oluşturmaktadır</Text><BeginOffset>1137</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Deftere yazılan ürünlerin dörtte üçünü ekmek, süt, yumurta ve tüp gaz oluşturmaktadır</Text><BeginOffset>1137</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortalama bakiye, hane gelirinin onda birini aşmayacak kadar küçüktür</Text><BeginOffset>1224</BeginOffset><EndOffset>1292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1278</BeginOffset><EndOffset>1283</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçüktür</Text><BeginOffset>1284</BeginOffset><EndOffset>1292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hane gelirinin onda birini aşmayacak</Text><BeginOffset>1241</BeginOffset><EndOffset>1277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Bununla birlikte</Text><BeginOffset>1294</BeginOffset><EndOffset>1310</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortalama bakiye, hane gelirinin onda birini aşmayacak kadar küçüktür</Text><BeginOffset>1224</BeginOffset><EndOffset>1292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kentteki toplam tutar, orta ölçekli bir banka şubesinin tüketici kredisi hacmine yaklaşmaktadır</Text><BeginOffset>1311</BeginOffset><EndOffset>1406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bununla birlikte kentteki toplam tutar, orta ölçekli bir banka şubesinin tüketici kredisi hacmine yaklaşmaktadır</Text><BeginOffset>1294</BeginOffset><EndOffset>1406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakkallar ne faiz istemekte ne de senet almaktadır</Text><BeginOffset>1408</BeginOffset><EndOffset>1458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>1418</BeginOffset><EndOffset>1420</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1436</BeginOffset><EndOffset>1441</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakkallar</Text><BeginOffset>1408</BeginOffset><EndOffset>1417</EndOffset></Span><Span><Text>faiz istemekte</Text><BeginOffset>1421</BeginOffset><EndOffset>1435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>senet almaktadır</Text><BeginOffset>1442</BeginOffset><EndOffset>1458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1460</BeginOffset><EndOffset>1467</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakkallar ne faiz istemekte ne de senet almaktadır</Text><BeginOffset>1408</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>borç, fiyatlar hızla yükselse bile alışveriş günündeki tutar üzerinden ödenmektedir</Text><BeginOffset>1468</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yükselse bile</Text><BeginOffset>1489</BeginOffset><EndOffset>1502</EndOffset></Span></Conn>
    <Arg1><Span><Text>alışveriş günündeki tutar üzerinden ödenmektedir</Text><BeginOffset>1503</BeginOffset><EndOffset>1551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiyatlar hızla yükselse</Text><BeginOffset>1474</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>O halde</Text><BeginOffset>1553</BeginOffset><EndOffset>1560</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakkallar ne faiz istemekte ne de senet almaktadır. Üstelik borç, fiyatlar hızla yükselse bile alışveriş günündeki tutar üzerinden ödenmektedir</Text><BeginOffset>1408</BeginOffset><EndOffset>1551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>satıcı bu işten zarar ediyor olmalıdır</Text><BeginOffset>1561</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>O halde satıcı bu işten zarar ediyor olmalıdır</Text><BeginOffset>1553</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki uygulama neden sürmektedir</Text><BeginOffset>1601</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1615</BeginOffset><EndOffset>1620</EndOffset></Span></Conn>
    <Arg1><Span><Text>Verilerimiz, kredinin bedelinin raf fiyatlarının içine gizlendiğine işaret etmektedir</Text><BeginOffset>1634</BeginOffset><EndOffset>1719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki uygulama neden sürmektedir</Text><BeginOffset>1601</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Verilerimiz, kredinin bedelinin raf fiyatlarının içine gizlendiğine işaret etmektedir</Text><BeginOffset>1634</BeginOffset><EndOffset>1719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı ürün sepeti bakkalda, en yakın indirim marketine kıyasla ortalama yüzde 13 daha pahalıdır</Text><BeginOffset>1721</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Aynı ürün sepeti bakkalda, en yakın indirim marketine kıyasla ortalama yüzde 13 daha pahalıdır</Text><BeginOffset>1721</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defteri olan müşteriler, ellerinde nakit bulunduğu günlerde de bu farkı ödemeyi sürdürmektedir</Text><BeginOffset>1817</BeginOffset><EndOffset>1911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1913</BeginOffset><EndOffset>1918</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defteri olan müşteriler, ellerinde nakit bulunduğu günlerde de bu farkı ödemeyi sürdürmektedir</Text><BeginOffset>1817</BeginOffset><EndOffset>1911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>market poşetiyle görülmek, dar günde kapısı çalınacak kişiyi gücendirme riski taşımaktadır</Text><BeginOffset>1919</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2011</BeginOffset><EndOffset>2015</EndOffset></Span></Conn>
    <Arg1><Span><Text>Defteri olan müşteriler, ellerinde nakit bulunduğu günlerde de bu farkı ödemeyi sürdürmektedir. Çünkü market poşetiyle görülmek, dar günde kapısı çalınacak kişiyi gücendirme riski taşımaktadır</Text><BeginOffset>1817</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hane, iyi zamanlarda bir tür sigorta primi ödeyerek kötü zamanlar için borçlanma hakkı satın almaktadır</Text><BeginOffset>2016</BeginOffset><EndOffset>2119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ödeyerek</Text><BeginOffset>2059</BeginOffset><EndOffset>2067</EndOffset></Span></Conn>
    <Arg1><Span><Text>kötü zamanlar için borçlanma hakkı satın almaktadır</Text><BeginOffset>2068</BeginOffset><EndOffset>2119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi zamanlarda bir tür sigorta primi ödeyerek</Text><BeginOffset>2022</BeginOffset><EndOffset>2067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani hane, iyi zamanlarda bir tür sigorta primi ödeyerek kötü zamanlar için borçlanma hakkı satın almaktadır</Text><BeginOffset>2011</BeginOffset><EndOffset>2119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yorumu sınamak için kentteki şeker fabrikasının beklenmedik kapanışından yararlandık</Text><BeginOffset>2121</BeginOffset><EndOffset>2208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2139</BeginOffset><EndOffset>2143</EndOffset></Span></Conn>
    <Arg1><Span><Text>kentteki şeker fabrikasının beklenmedik kapanışından yararlandık</Text><BeginOffset>2144</BeginOffset><EndOffset>2208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yorumu sınamak</Text><BeginOffset>2121</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yorumu sınamak için kentteki şeker fabrikasının beklenmedik kapanışından yararlandık</Text><BeginOffset>2121</BeginOffset><EndOffset>2208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapanış bazı mahalleleri ağır biçimde etkilemiş, bazılarına hemen hiç dokunmamıştır</Text><BeginOffset>2210</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kapanış bazı mahalleleri ağır biçimde etkilemiş</Text><BeginOffset>2210</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazılarına hemen hiç dokunmamıştır</Text><BeginOffset>2259</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kapanış bazı mahalleleri ağır biçimde etkilemiş, bazılarına hemen hiç dokunmamıştır</Text><BeginOffset>2210</BeginOffset><EndOffset>2293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Veresiye gerçekten sigorta işlevi görüyorsa etkilenen mahallelerde bakiyelerin yükselmesi, gıda alımlarının korunması gerekir</Text><BeginOffset>2295</BeginOffset><EndOffset>2420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görüyorsa</Text><BeginOffset>2329</BeginOffset><EndOffset>2338</EndOffset></Span></Conn>
    <Arg1><Span><Text>etkilenen mahallelerde bakiyelerin yükselmesi, gıda alımlarının korunması gerekir</Text><BeginOffset>2339</BeginOffset><EndOffset>2420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Veresiye gerçekten sigorta işlevi görüyorsa</Text><BeginOffset>2295</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Veresiye gerçekten sigorta işlevi görüyorsa etkilenen mahallelerde bakiyelerin yükselmesi, gıda alımlarının korunması gerekir</Text><BeginOffset>2295</BeginOffset><EndOffset>2420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahmin sonuçları bu öngörüyle uyumludur</Text><BeginOffset>2422</BeginOffset><EndOffset>2461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tahmin sonuçları bu öngörüyle uyumludur</Text><BeginOffset>2422</BeginOffset><EndOffset>2461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşini kaybeden hanelerin borcu üç ay içinde iki buçuk katına çıkmış, buna karşılık temel gıda alımları yalnızca yüzde 4 azalmıştır</Text><BeginOffset>2463</BeginOffset><EndOffset>2593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>buna karşılık</Text><BeginOffset>2532</BeginOffset><EndOffset>2545</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşini kaybeden hanelerin borcu üç ay içinde iki buçuk katına çıkmış</Text><BeginOffset>2463</BeginOffset><EndOffset>2530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temel gıda alımları yalnızca yüzde 4 azalmıştır</Text><BeginOffset>2546</BeginOffset><EndOffset>2593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>İşini kaybeden hanelerin borcu üç ay içinde iki buçuk katına çıkmış, buna karşılık temel gıda alımları yalnızca yüzde 4 azalmıştır</Text><BeginOffset>2463</BeginOffset><EndOffset>2593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hane büyüklüğü ve mevsim etkileri modele eklendiğinde katsayılar değişmemektedir</Text><BeginOffset>2595</BeginOffset><EndOffset>2675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>eklendiğinde</Text><BeginOffset>2636</BeginOffset><EndOffset>2648</EndOffset></Span></Conn>
    <Arg1><Span><Text>katsayılar değişmemektedir</Text><BeginOffset>2649</BeginOffset><EndOffset>2675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hane büyüklüğü ve mevsim etkileri modele eklendiğinde</Text><BeginOffset>2595</BeginOffset><EndOffset>2648</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Aynı şekilde</Text><BeginOffset>2677</BeginOffset><EndOffset>2689</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hane büyüklüğü ve mevsim etkileri modele eklendiğinde katsayılar değişmemektedir</Text><BeginOffset>2595</BeginOffset><EndOffset>2675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en büyük beş dükkânın örneklemden çıkarılması sonuçları etkilememektedir</Text><BeginOffset>2691</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2765</BeginOffset><EndOffset>2770</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahmin sonuçları bu öngörüyle uyumludur. İşini kaybeden hanelerin borcu üç ay içinde iki buçuk katına çıkmış, buna karşılık temel gıda alımları yalnızca yüzde 4 azalmıştır. Hane büyüklüğü ve mevsim etkileri modele eklendiğinde katsayılar değişmemektedir. Aynı şekilde, en büyük beş dükkânın örneklemden çıkarılması sonuçları etkilememektedir</Text><BeginOffset>2422</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu korumanın sınırları vardır</Text><BeginOffset>2771</BeginOffset><EndOffset>2800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ancak bu korumanın sınırları vardır</Text><BeginOffset>2765</BeginOffset><EndOffset>2800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakkalın kendisi de toptancıya borçlu olduğundan bütün mahalleyi aynı anda vuran bir sarsıntıyı uzun süre taşıyamaz</Text><BeginOffset>2802</BeginOffset><EndOffset>2917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>2840</BeginOffset><EndOffset>2850</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün mahalleyi aynı anda vuran bir sarsıntıyı uzun süre taşıyamaz</Text><BeginOffset>2851</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toptancıya borçlu olduğundan</Text><BeginOffset>2822</BeginOffset><EndOffset>2850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>2919</BeginOffset><EndOffset>2926</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakkalın kendisi de toptancıya borçlu olduğundan bütün mahalleyi aynı anda vuran bir sarsıntıyı uzun süre taşıyamaz</Text><BeginOffset>2802</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altıncı aydan itibaren yeni hesap açılışları durmuş ve dokuz dükkân kapanmıştır</Text><BeginOffset>2927</BeginOffset><EndOffset>3006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2979</BeginOffset><EndOffset>2981</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nitekim altıncı aydan itibaren yeni hesap açılışları durmuş</Text><BeginOffset>2919</BeginOffset><EndOffset>2978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuz dükkân kapanmıştır</Text><BeginOffset>2982</BeginOffset><EndOffset>3006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bir başka sınırlılık</Text><BeginOffset>3008</BeginOffset><EndOffset>3028</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakkalın kendisi de toptancıya borçlu olduğundan bütün mahalleyi aynı anda vuran bir sarsıntıyı uzun süre taşıyamaz. Nitekim altıncı aydan itibaren yeni hesap açılışları durmuş ve dokuz dükkân kapanmıştır</Text><BeginOffset>2802</BeginOffset><EndOffset>3006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>krediye erişimin tanışıklığa bağlı olmasıdır</Text><BeginOffset>3030</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir başka sınırlılık, krediye erişimin tanışıklığa bağlı olmasıdır</Text><BeginOffset>3008</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahalleye son iki yılda taşınan kiracıların defterde yer alma olasılığı, eski sakinlerin üçte biri kadardır</Text><BeginOffset>3076</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Sonuçta</Text><BeginOffset>3185</BeginOffset><EndOffset>3192</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir başka sınırlılık, krediye erişimin tanışıklığa bağlı olmasıdır. Mahalleye son iki yılda taşınan kiracıların defterde yer alma olasılığı, eski sakinlerin üçte biri kadardır</Text><BeginOffset>3008</BeginOffset><EndOffset>3183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>desteğe en çok gereksinim duyanlar sistemin dışında kalmaktadır</Text><BeginOffset>3193</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuçta desteğe en çok gereksinim duyanlar sistemin dışında kalmaktadır</Text><BeginOffset>3185</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri ödeme oranları şaşırtıcı ölçüde yüksektir</Text><BeginOffset>3258</BeginOffset><EndOffset>3304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geri ödeme oranları şaşırtıcı ölçüde yüksektir</Text><BeginOffset>3258</BeginOffset><EndOffset>3304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yılda açılan kredinin yalnızca yüzde 3'ü batmıştır</Text><BeginOffset>3306</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Geri ödeme oranları şaşırtıcı ölçüde yüksektir. Beş yılda açılan kredinin yalnızca yüzde 3'ü batmıştır</Text><BeginOffset>3258</BeginOffset><EndOffset>3360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakkal, müşterisinin ne zaman işe girdiğini, kimin düğün yaptığını, hangi evde hasta olduğunu hiçbir masrafa katlanmaksızın öğrenmektedir</Text><BeginOffset>3362</BeginOffset><EndOffset>3499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>katlanmaksızın</Text><BeginOffset>3471</BeginOffset><EndOffset>3485</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğrenmektedir</Text><BeginOffset>3486</BeginOffset><EndOffset>3499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterisinin ne zaman işe girdiğini, kimin düğün yaptığını, hangi evde hasta olduğunu hiçbir masrafa katlanmaksızın</Text><BeginOffset>3370</BeginOffset><EndOffset>3485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Equivalence" type="IMPLICIT" inserted="başka bir deyişle">
    <Conn/>
    <Arg1><Span><Text>Bakkal, müşterisinin ne zaman işe girdiğini, kimin düğün yaptığını, hangi evde hasta olduğunu hiçbir masrafa katlanmaksızın öğrenmektedir</Text><BeginOffset>3362</BeginOffset><EndOffset>3499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankaların pahalı puanlama sistemleriyle ulaşmaya çalıştığı bilgi, onun için gündelik sohbetin bir yan ürünüdür</Text><BeginOffset>3501</BeginOffset><EndOffset>3612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bankaların pahalı puanlama sistemleriyle ulaşmaya çalıştığı bilgi, onun için gündelik sohbetin bir yan ürünüdür</Text><BeginOffset>3501</BeginOffset><EndOffset>3612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Batık alacakların hemen tamamı başka bir kente göç eden hanelere aittir</Text><BeginOffset>3614</BeginOffset><EndOffset>3685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Batık alacakların hemen tamamı başka bir kente göç eden hanelere aittir</Text><BeginOffset>3614</BeginOffset><EndOffset>3685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulguların politika açısından iki sonucu vardır</Text><BeginOffset>3687</BeginOffset><EndOffset>3734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bulguların politika açısından iki sonucu vardır</Text><BeginOffset>3687</BeginOffset><EndOffset>3734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zincir marketlerin yayılması fiyatları düşürerek ortalama tüketiciye yarar sağlamakta, fakat yoksul haneleri görünmez bir güvenlik ağından yoksun bırakmaktadır</Text><BeginOffset>3736</BeginOffset><EndOffset>3895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>düşürerek</Text><BeginOffset>3775</BeginOffset><EndOffset>3784</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortalama tüketiciye yarar sağlamakta</Text><BeginOffset>3785</BeginOffset><EndOffset>3821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiyatları düşürerek</Text><BeginOffset>3765</BeginOffset><EndOffset>3784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3823</BeginOffset><EndOffset>3828</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zincir marketlerin yayılması fiyatları düşürerek ortalama tüketiciye yarar sağlamakta</Text><BeginOffset>3736</BeginOffset><EndOffset>3821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yoksul haneleri görünmez bir güvenlik ağından yoksun bırakmaktadır</Text><BeginOffset>3829</BeginOffset><EndOffset>3895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Zincir marketlerin yayılması fiyatları düşürerek ortalama tüketiciye yarar sağlamakta, fakat yoksul haneleri görünmez bir güvenlik ağından yoksun bırakmaktadır</Text><BeginOffset>3736</BeginOffset><EndOffset>3895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kayıp hesaba katılmazsa perakendedeki dönüşümün refah etkisi abartılmış olur</Text><BeginOffset>3897</BeginOffset><EndOffset>3976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>katılmazsa</Text><BeginOffset>3913</BeginOffset><EndOffset>3923</EndOffset></Span></Conn>
    <Arg1><Span><Text>perakendedeki dönüşümün refah etkisi abartılmış olur</Text><BeginOffset>3924</BeginOffset><EndOffset>3976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kayıp hesaba katılmazsa</Text><BeginOffset>3897</BeginOffset><EndOffset>3923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3978</BeginOffset><EndOffset>3984</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zincir marketlerin yayılması fiyatları düşürerek ortalama tüketiciye yarar sağlamakta, fakat yoksul haneleri görünmez bir güvenlik ağından yoksun bırakmaktadır. Bu kayıp hesaba katılmazsa perakendedeki dönüşümün refah etkisi abartılmış olur</Text><BeginOffset>3736</BeginOffset><EndOffset>3976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mevsimlik çalışanlara yapılan sosyal yardımların yıla eşit dağıtılmak yerine kış aylarında yoğunlaştırılması, aynı bütçeyle daha fazla koruma sağlayabilir</Text><BeginOffset>3986</BeginOffset><EndOffset>4140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>4056</BeginOffset><EndOffset>4062</EndOffset></Span></Conn>
    <Arg1><Span><Text>kış aylarında yoğunlaştırılması</Text><BeginOffset>4063</BeginOffset><EndOffset>4094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıla eşit dağıtılmak</Text><BeginOffset>4035</BeginOffset><EndOffset>4055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca, mevsimlik çalışanlara yapılan sosyal yardımların yıla eşit dağıtılmak yerine kış aylarında yoğunlaştırılması, aynı bütçeyle daha fazla koruma sağlayabilir</Text><BeginOffset>3978</BeginOffset><EndOffset>4140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışmada kullanılan veriler, talep eden araştırmacıların erişimine açıktır</Text><BeginOffset>4142</BeginOffset><EndOffset>4217</EndOffset></Span></Arg2>
  </Relation>
</Document>
