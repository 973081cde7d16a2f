<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir çiftçi olduğunuzu hayal edin</Text><BeginOffset>30</BeginOffset><EndOffset>62</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört ay boyunca her sabah karanlıkta kalktınız, su taşıdınız ve ot yoldunuz</Text><BeginOffset>64</BeginOffset><EndOffset>139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Dört ay boyunca her sabah karanlıkta kalktınız</Text><BeginOffset>64</BeginOffset><EndOffset>110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su taşıdınız</Text><BeginOffset>112</BeginOffset><EndOffset>124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>125</BeginOffset><EndOffset>127</EndOffset></Span></Conn>
    <Arg1><Span><Text>su taşıdınız</Text><BeginOffset>112</BeginOffset><EndOffset>124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ot yoldunuz</Text><BeginOffset>128</BeginOffset><EndOffset>139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dört ay boyunca her sabah karanlıkta kalktınız, su taşıdınız ve ot yoldunuz</Text><BeginOffset>64</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şansınız yaver gitti ve otuz çuval mısır kaldırdınız</Text><BeginOffset>141</BeginOffset><EndOffset>193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>162</BeginOffset><EndOffset>164</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şansınız yaver gitti</Text><BeginOffset>141</BeginOffset><EndOffset>161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz çuval mısır kaldırdınız</Text><BeginOffset>165</BeginOffset><EndOffset>193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>195</BeginOffset><EndOffset>200</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şansınız yaver gitti ve otuz çuval mısır kaldırdınız</Text><BeginOffset>141</BeginOffset><EndOffset>193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu çuvallardan sekizini alın ve ateşe verin</Text><BeginOffset>201</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>230</BeginOffset><EndOffset>232</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi bu çuvallardan sekizini alın</Text><BeginOffset>195</BeginOffset><EndOffset>229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ateşe verin</Text><BeginOffset>233</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi bu çuvallardan sekizini alın ve ateşe verin</Text><BeginOffset>195</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulağa delice geliyor, değil mi</Text><BeginOffset>246</BeginOffset><EndOffset>277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>279</BeginOffset><EndOffset>282</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulağa delice geliyor, değil mi</Text><BeginOffset>246</BeginOffset><EndOffset>277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim büyüdüğüm bölgede, Zambiya'nın doğusunda, her yıl aşağı yukarı bu oluyor</Text><BeginOffset>283</BeginOffset><EndOffset>361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="ALTLEX">
    <Conn><Span><Text>Tek fark</Text><BeginOffset>363</BeginOffset><EndOffset>371</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama benim büyüdüğüm bölgede, Zambiya'nın doğusunda, her yıl aşağı yukarı bu oluyor</Text><BeginOffset>279</BeginOffset><EndOffset>361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işi ateşin değil, pirinç tanesinden küçük bir böceğin yapması</Text><BeginOffset>373</BeginOffset><EndOffset>434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tek fark, işi ateşin değil, pirinç tanesinden küçük bir böceğin yapması</Text><BeginOffset>363</BeginOffset><EndOffset>434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin ilk on yılını verimi artırmaya harcadım</Text><BeginOffset>436</BeginOffset><EndOffset>487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kariyerimin ilk on yılını verimi artırmaya harcadım</Text><BeginOffset>436</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bitki ıslahçısıydım ve daha iri koçanların açlığı bitireceğine yürekten inanıyordum</Text><BeginOffset>489</BeginOffset><EndOffset>576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>513</BeginOffset><EndOffset>515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir bitki ıslahçısıydım</Text><BeginOffset>489</BeginOffset><EndOffset>512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha iri koçanların açlığı bitireceğine yürekten inanıyordum</Text><BeginOffset>516</BeginOffset><EndOffset>576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gerçekten de</Text><BeginOffset>600</BeginOffset><EndOffset>612</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve daha iri koçanların açlığı bitireceğine yürekten inanıyordum</Text><BeginOffset>513</BeginOffset><EndOffset>576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geliştirdiğimiz çeşit</Text><BeginOffset>578</BeginOffset><EndOffset>599</EndOffset></Span><Span><Text>yüzde yirmi daha fazla ürün veriyordu</Text><BeginOffset>613</BeginOffset><EndOffset>650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geliştirdiğimiz çeşit gerçekten de yüzde yirmi daha fazla ürün veriyordu</Text><BeginOffset>578</BeginOffset><EndOffset>650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onunla o kadar gurur duyuyordum ki ilk tohumları kendi teyzeme götürdüm</Text><BeginOffset>652</BeginOffset><EndOffset>723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>659</BeginOffset><EndOffset>666</EndOffset></Span><Span><Text>ki</Text><BeginOffset>684</BeginOffset><EndOffset>686</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onunla</Text><BeginOffset>652</BeginOffset><EndOffset>658</EndOffset></Span><Span><Text>gurur duyuyordum</Text><BeginOffset>667</BeginOffset><EndOffset>683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk tohumları kendi teyzeme götürdüm</Text><BeginOffset>687</BeginOffset><EndOffset>723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ilk tohumları kendi teyzeme götürdüm</Text><BeginOffset>687</BeginOffset><EndOffset>723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi şubat onu ziyaret ettiğimde pazardan mısır satın alıyordu</Text><BeginOffset>725</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ettiğimde</Text><BeginOffset>750</BeginOffset><EndOffset>759</EndOffset></Span></Conn>
    <Arg1><Span><Text>pazardan mısır satın alıyordu</Text><BeginOffset>760</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi şubat onu ziyaret ettiğimde</Text><BeginOffset>725</BeginOffset><EndOffset>759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ertesi şubat onu ziyaret ettiğimde pazardan mısır satın alıyordu</Text><BeginOffset>725</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey söylemeden beni ambarına götürdü</Text><BeginOffset>791</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>söylemeden</Text><BeginOffset>802</BeginOffset><EndOffset>812</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni ambarına götürdü</Text><BeginOffset>813</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey söylemeden</Text><BeginOffset>791</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>beni ambarına götürdü</Text><BeginOffset>813</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçeriden hafif bir yağmur sesi geliyordu</Text><BeginOffset>836</BeginOffset><EndOffset>876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçeriden hafif bir yağmur sesi geliyordu</Text><BeginOffset>836</BeginOffset><EndOffset>876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yüz binlerce böceğin çiğneme sesiydi</Text><BeginOffset>878</BeginOffset><EndOffset>918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu, yüz binlerce böceğin çiğneme sesiydi</Text><BeginOffset>878</BeginOffset><EndOffset>918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim tanelerim daha iri ve daha yumuşak olduğu için böcekler onları eskilerinden çok daha fazla sevmişti</Text><BeginOffset>920</BeginOffset><EndOffset>1025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>968</BeginOffset><EndOffset>972</EndOffset></Span></Conn>
    <Arg1><Span><Text>böcekler onları eskilerinden çok daha fazla sevmişti</Text><BeginOffset>973</BeginOffset><EndOffset>1025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim tanelerim daha iri ve daha yumuşak olduğu</Text><BeginOffset>920</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>1027</BeginOffset><EndOffset>1035</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin ilk on yılını verimi artırmaya harcadım. Bir bitki ıslahçısıydım ve daha iri koçanların açlığı bitireceğine yürekten inanıyordum. Geliştirdiğimiz çeşit gerçekten de yüzde yirmi daha fazla ürün veriyordu. Onunla o kadar gurur duyuyordum ki ilk tohumları kendi teyzeme götürdüm. Ertesi şubat onu ziyaret ettiğimde pazardan mısır satın alıyordu. Hiçbir şey söylemeden beni ambarına götürdü. İçeriden hafif bir yağmur sesi geliyordu. Bu, yüz binlerce böceğin çiğneme sesiydi. Benim tanelerim daha iri ve daha yumuşak olduğu için böcekler onları eskilerinden çok daha fazla sevmişti</Text><BeginOffset>436</BeginOffset><EndOffset>1025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on yılımı dünyanın en iyi böcek yemini geliştirmeye adamıştım</Text><BeginOffset>1037</BeginOffset><EndOffset>1098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Benim tanelerim daha iri ve daha yumuşak olduğu için böcekler onları eskilerinden çok daha fazla sevmişti. Kısacası, on yılımı dünyanın en iyi böcek yemini geliştirmeye adamıştım</Text><BeginOffset>920</BeginOffset><EndOffset>1098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıp, yenen tanelerle de sınırlı değil</Text><BeginOffset>1100</BeginOffset><EndOffset>1139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kayıp, yenen tanelerle de sınırlı değil</Text><BeginOffset>1100</BeginOffset><EndOffset>1139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçiler ürünü saklayamayacaklarını bildiklerinden hasat biter bitmez satıyorlar</Text><BeginOffset>1141</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bildiklerinden</Text><BeginOffset>1178</BeginOffset><EndOffset>1192</EndOffset></Span></Conn>
    <Arg1><Span><Text>hasat biter bitmez satıyorlar</Text><BeginOffset>1193</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ürünü saklayamayacaklarını bildiklerinden</Text><BeginOffset>1151</BeginOffset><EndOffset>1192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>biter bitmez</Text><BeginOffset>1199</BeginOffset><EndOffset>1211</EndOffset></Span></Conn>
    <Arg1><Span><Text>satıyorlar</Text><BeginOffset>1212</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasat biter bitmez</Text><BeginOffset>1193</BeginOffset><EndOffset>1211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çiftçiler ürünü saklayamayacaklarını bildiklerinden hasat biter bitmez satıyorlar</Text><BeginOffset>1141</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes aynı hafta sattığı için de fiyat dibe vuruyor</Text><BeginOffset>1224</BeginOffset><EndOffset>1276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için de</Text><BeginOffset>1250</BeginOffset><EndOffset>1257</EndOffset></Span></Conn>
    <Arg1><Span><Text>fiyat dibe vuruyor</Text><BeginOffset>1258</BeginOffset><EndOffset>1276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes aynı hafta sattığı</Text><BeginOffset>1224</BeginOffset><EndOffset>1249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Altı ay sonra</Text><BeginOffset>1278</BeginOffset><EndOffset>1291</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes aynı hafta sattığı için de fiyat dibe vuruyor</Text><BeginOffset>1224</BeginOffset><EndOffset>1276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı aileler aynı mısırı iki katı fiyata geri alıyor</Text><BeginOffset>1292</BeginOffset><EndOffset>1344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Altı ay sonra aynı aileler aynı mısırı iki katı fiyata geri alıyor</Text><BeginOffset>1278</BeginOffset><EndOffset>1344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ödeyebilmek için ya keçilerini satıyorlar ya da çocuklarını okuldan alıyorlar</Text><BeginOffset>1346</BeginOffset><EndOffset>1428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1363</BeginOffset><EndOffset>1367</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya keçilerini satıyorlar ya da çocuklarını okuldan alıyorlar</Text><BeginOffset>1368</BeginOffset><EndOffset>1428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ödeyebilmek</Text><BeginOffset>1346</BeginOffset><EndOffset>1362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>1368</BeginOffset><EndOffset>1370</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1393</BeginOffset><EndOffset>1398</EndOffset></Span></Conn>
    <Arg1><Span><Text>keçilerini satıyorlar</Text><BeginOffset>1371</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklarını okuldan alıyorlar</Text><BeginOffset>1399</BeginOffset><EndOffset>1428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu ödeyebilmek için ya keçilerini satıyorlar ya da çocuklarını okuldan alıyorlar</Text><BeginOffset>1346</BeginOffset><EndOffset>1428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir yatırımcı ucuza satıp pahalıya alarak ayakta kalamaz</Text><BeginOffset>1430</BeginOffset><EndOffset>1489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>satıp</Text><BeginOffset>1453</BeginOffset><EndOffset>1458</EndOffset></Span></Conn>
    <Arg1><Span><Text>pahalıya alarak</Text><BeginOffset>1459</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ucuza satıp</Text><BeginOffset>1447</BeginOffset><EndOffset>1458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>1468</BeginOffset><EndOffset>1474</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayakta kalamaz</Text><BeginOffset>1475</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ucuza satıp pahalıya alarak</Text><BeginOffset>1447</BeginOffset><EndOffset>1474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1491</BeginOffset><EndOffset>1495</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir yatırımcı ucuza satıp pahalıya alarak ayakta kalamaz</Text><BeginOffset>1430</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz milyonlarca insandan her yıl tam olarak bunu bekliyoruz</Text><BeginOffset>1496</BeginOffset><EndOffset>1555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Oysa biz milyonlarca insandan her yıl tam olarak bunu bekliyoruz</Text><BeginOffset>1491</BeginOffset><EndOffset>1555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir böceği zehir kullanmadan nasıl durdurursunuz</Text><BeginOffset>1557</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kullanmadan</Text><BeginOffset>1579</BeginOffset><EndOffset>1590</EndOffset></Span></Conn>
    <Arg1><Span><Text>nasıl durdurursunuz</Text><BeginOffset>1591</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir böceği zehir kullanmadan</Text><BeginOffset>1557</BeginOffset><EndOffset>1590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1591</BeginOffset><EndOffset>1596</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nefes almasına izin vermezsiniz</Text><BeginOffset>1612</BeginOffset><EndOffset>1643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir böceği zehir kullanmadan nasıl durdurursunuz</Text><BeginOffset>1557</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Nefes almasına izin vermezsiniz</Text><BeginOffset>1612</BeginOffset><EndOffset>1643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahılı hava geçirmeyen bir kaba koyarsanız, içerideki böcekler birkaç gün içinde oksijeni tüketir ve ölür</Text><BeginOffset>1645</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyarsanız</Text><BeginOffset>1677</BeginOffset><EndOffset>1687</EndOffset></Span></Conn>
    <Arg1><Span><Text>içerideki böcekler birkaç gün içinde oksijeni tüketir ve ölür</Text><BeginOffset>1689</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahılı hava geçirmeyen bir kaba koyarsanız</Text><BeginOffset>1645</BeginOffset><EndOffset>1687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1743</BeginOffset><EndOffset>1745</EndOffset></Span></Conn>
    <Arg1><Span><Text>içerideki böcekler birkaç gün içinde oksijeni tüketir</Text><BeginOffset>1689</BeginOffset><EndOffset>1742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölür</Text><BeginOffset>1746</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>içerideki böcekler birkaç gün içinde oksijeni tüketir</Text><BeginOffset>1689</BeginOffset><EndOffset>1742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölür</Text><BeginOffset>1746</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tahılı hava geçirmeyen bir kaba koyarsanız, içerideki böcekler birkaç gün içinde oksijeni tüketir ve ölür</Text><BeginOffset>1645</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yeni bir fikir değil</Text><BeginOffset>1752</BeginOffset><EndOffset>1775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1777</BeginOffset><EndOffset>1784</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yeni bir fikir değil</Text><BeginOffset>1752</BeginOffset><EndOffset>1775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar binlerce yıl önce ağzı çamurla sıvanmış çukurlarda aynı şeyi yapıyordu</Text><BeginOffset>1785</BeginOffset><EndOffset>1864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Aslında insanlar binlerce yıl önce ağzı çamurla sıvanmış çukurlarda aynı şeyi yapıyordu</Text><BeginOffset>1777</BeginOffset><EndOffset>1864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bunun için iç içe geçmiş plastik torbalar var ve tanesi bir tavuktan ucuz</Text><BeginOffset>1866</BeginOffset><EndOffset>1945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1918</BeginOffset><EndOffset>1920</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün bunun için iç içe geçmiş plastik torbalar var</Text><BeginOffset>1866</BeginOffset><EndOffset>1917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanesi bir tavuktan ucuz</Text><BeginOffset>1921</BeginOffset><EndOffset>1945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün bunun için iç içe geçmiş plastik torbalar var ve tanesi bir tavuktan ucuz</Text><BeginOffset>1866</BeginOffset><EndOffset>1945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onları icat etmedim</Text><BeginOffset>1947</BeginOffset><EndOffset>1970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ben onları icat etmedim</Text><BeginOffset>1947</BeginOffset><EndOffset>1970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim merak ettiğim, bu kadar iyi çalışmalarına rağmen neden kimsenin onları almadığıydı</Text><BeginOffset>1972</BeginOffset><EndOffset>2060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2020</BeginOffset><EndOffset>2026</EndOffset></Span></Conn>
    <Arg1><Span><Text>neden kimsenin onları almadığıydı</Text><BeginOffset>2027</BeginOffset><EndOffset>2060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadar iyi çalışmalarına</Text><BeginOffset>1993</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Benim merak ettiğim, bu kadar iyi çalışmalarına rağmen neden kimsenin onları almadığıydı</Text><BeginOffset>1972</BeginOffset><EndOffset>2060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bulmak amacıyla bir yıl boyunca köylerde yaşadım</Text><BeginOffset>2062</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>2076</BeginOffset><EndOffset>2084</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yıl boyunca köylerde yaşadım</Text><BeginOffset>2085</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bulmak</Text><BeginOffset>2062</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>bir yıl boyunca köylerde yaşadım</Text><BeginOffset>2085</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorunun torbada değil, takvimde olduğu ortaya çıktı</Text><BeginOffset>2119</BeginOffset><EndOffset>2170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sorunun torbada değil, takvimde olduğu ortaya çıktı</Text><BeginOffset>2119</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul harçları tam hasat ayında ödeniyordu</Text><BeginOffset>2172</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2215</BeginOffset><EndOffset>2226</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okul harçları tam hasat ayında ödeniyordu</Text><BeginOffset>2172</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir anne, mısırını saklamak istese bile o hafta nakit bulmak zorundaydı</Text><BeginOffset>2227</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>istese bile</Text><BeginOffset>2255</BeginOffset><EndOffset>2266</EndOffset></Span></Conn>
    <Arg1><Span><Text>o hafta nakit bulmak zorundaydı</Text><BeginOffset>2267</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mısırını saklamak istese</Text><BeginOffset>2237</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2304</BeginOffset><EndOffset>2306</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dolayısıyla bir anne, mısırını saklamak istese bile o hafta nakit bulmak zorundaydı</Text><BeginOffset>2215</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>2300</BeginOffset><EndOffset>2303</EndOffset></Span><Span><Text>yerel bir kredi birliğiyle basit bir anlaşma yaptık</Text><BeginOffset>2307</BeginOffset><EndOffset>2358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz de yerel bir kredi birliğiyle basit bir anlaşma yaptık</Text><BeginOffset>2300</BeginOffset><EndOffset>2358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçi torbalarını köyün deposuna bırakıyor ve karşılığında küçük bir avans alıyor</Text><BeginOffset>2360</BeginOffset><EndOffset>2442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2404</BeginOffset><EndOffset>2406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çiftçi torbalarını köyün deposuna bırakıyor</Text><BeginOffset>2360</BeginOffset><EndOffset>2403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşılığında küçük bir avans alıyor</Text><BeginOffset>2407</BeginOffset><EndOffset>2442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çiftçi torbalarını köyün deposuna bırakıyor ve karşılığında küçük bir avans alıyor</Text><BeginOffset>2360</BeginOffset><EndOffset>2442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deponun kapısında iki kilit var; bir anahtar bizde, öteki köydeki kadınlarda duruyor</Text><BeginOffset>2444</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Deponun kapısında iki kilit var</Text><BeginOffset>2444</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir anahtar bizde, öteki köydeki kadınlarda duruyor</Text><BeginOffset>2477</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çiftçi torbalarını köyün deposuna bırakıyor ve karşılığında küçük bir avans alıyor. Deponun kapısında iki kilit var; bir anahtar bizde, öteki köydeki kadınlarda duruyor</Text><BeginOffset>2360</BeginOffset><EndOffset>2528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiyatlar yükselince mısırın bir kısmı satılıyor, ardından borç kapatılıyor</Text><BeginOffset>2530</BeginOffset><EndOffset>2604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yükselince</Text><BeginOffset>2539</BeginOffset><EndOffset>2549</EndOffset></Span></Conn>
    <Arg1><Span><Text>mısırın bir kısmı satılıyor</Text><BeginOffset>2550</BeginOffset><EndOffset>2577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiyatlar yükselince</Text><BeginOffset>2530</BeginOffset><EndOffset>2549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>2579</BeginOffset><EndOffset>2587</EndOffset></Span></Conn>
    <Arg1><Span><Text>mısırın bir kısmı satılıyor</Text><BeginOffset>2550</BeginOffset><EndOffset>2577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>borç kapatılıyor</Text><BeginOffset>2588</BeginOffset><EndOffset>2604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ardından borç kapatılıyor</Text><BeginOffset>2579</BeginOffset><EndOffset>2604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye kalan her şey ailenin oluyor</Text><BeginOffset>2606</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geriye kalan her şey ailenin oluyor</Text><BeginOffset>2606</BeginOffset><EndOffset>2641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyin yolunda gittiğini söyleyemem</Text><BeginOffset>2643</BeginOffset><EndOffset>2681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Her şeyin yolunda gittiğini söyleyemem</Text><BeginOffset>2643</BeginOffset><EndOffset>2681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci yıl depolardan birine fareler girdi ve bir gecede iki yüz torbayı deldi</Text><BeginOffset>2683</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2726</BeginOffset><EndOffset>2728</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkinci yıl depolardan birine fareler girdi</Text><BeginOffset>2683</BeginOffset><EndOffset>2725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gecede iki yüz torbayı deldi</Text><BeginOffset>2729</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>İkinci yıl depolardan birine fareler girdi ve bir gecede iki yüz torbayı deldi</Text><BeginOffset>2683</BeginOffset><EndOffset>2761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç ülkeden uzmanlarla uzun bir çevrimiçi toplantı düzenledik</Text><BeginOffset>2763</BeginOffset><EndOffset>2823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üç ülkeden uzmanlarla uzun bir çevrimiçi toplantı düzenledik</Text><BeginOffset>2763</BeginOffset><EndOffset>2823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ultrasonik cihazlar, çelik raflar ve özel kaplamalar hakkında kırk sayfalık bir rapor hazırlandı</Text><BeginOffset>2825</BeginOffset><EndOffset>2921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ultrasonik cihazlar, çelik raflar ve özel kaplamalar hakkında kırk sayfalık bir rapor hazırlandı</Text><BeginOffset>2825</BeginOffset><EndOffset>2921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rapor elimize ulaştığında köylüler sorunu çoktan çözmüştü</Text><BeginOffset>2923</BeginOffset><EndOffset>2980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ulaştığında</Text><BeginOffset>2937</BeginOffset><EndOffset>2948</EndOffset></Span></Conn>
    <Arg1><Span><Text>köylüler sorunu çoktan çözmüştü</Text><BeginOffset>2949</BeginOffset><EndOffset>2980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rapor elimize ulaştığında</Text><BeginOffset>2923</BeginOffset><EndOffset>2948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>köylüler sorunu çoktan çözmüştü</Text><BeginOffset>2949</BeginOffset><EndOffset>2980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çözümün adı Müdür; kendisi beş kiloluk, tekir bir kedi</Text><BeginOffset>2982</BeginOffset><EndOffset>3036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çözümün adı Müdür; kendisi beş kiloluk, tekir bir kedi</Text><BeginOffset>2982</BeginOffset><EndOffset>3036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk depoyu açtığımız gün bütün köy toplandı</Text><BeginOffset>3038</BeginOffset><EndOffset>3081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İlk depoyu açtığımız gün bütün köy toplandı</Text><BeginOffset>3038</BeginOffset><EndOffset>3081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teyzem sekiz aydır kapalı duran torbasını çözdü, bir tane alıp dişleriyle kırdı</Text><BeginOffset>3083</BeginOffset><EndOffset>3162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Teyzem sekiz aydır kapalı duran torbasını çözdü</Text><BeginOffset>3083</BeginOffset><EndOffset>3130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tane alıp dişleriyle kırdı</Text><BeginOffset>3132</BeginOffset><EndOffset>3162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>3141</BeginOffset><EndOffset>3145</EndOffset></Span></Conn>
    <Arg1><Span><Text>dişleriyle kırdı</Text><BeginOffset>3146</BeginOffset><EndOffset>3162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tane alıp</Text><BeginOffset>3132</BeginOffset><EndOffset>3145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>3164</BeginOffset><EndOffset>3169</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tane alıp dişleriyle kırdı</Text><BeginOffset>3132</BeginOffset><EndOffset>3162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana döndü ve üniversitenin nihayet bir işe yaradığını söyledi</Text><BeginOffset>3170</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3181</BeginOffset><EndOffset>3183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bana döndü</Text><BeginOffset>3164</BeginOffset><EndOffset>3180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üniversitenin nihayet bir işe yaradığını söyledi</Text><BeginOffset>3184</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bana döndü ve üniversitenin nihayet bir işe yaradığını söyledi</Text><BeginOffset>3164</BeginOffset><EndOffset>3232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün on dört bin aileyle çalışıyoruz</Text><BeginOffset>3234</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün on dört bin aileyle çalışıyoruz</Text><BeginOffset>3234</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıpları yüzde yirmi beşten yüzde ikiye düştü</Text><BeginOffset>3273</BeginOffset><EndOffset>3319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kesmeden</Text><BeginOffset>3338</BeginOffset><EndOffset>3346</EndOffset></Span></Conn>
    <Arg1><Span><Text>her üç tarlanın yanına bir dördüncüsünü eklemek demek</Text><BeginOffset>3347</BeginOffset><EndOffset>3400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir ağaç kesmeden</Text><BeginOffset>3325</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>3395</BeginOffset><EndOffset>3400</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kayıpları yüzde yirmi beşten yüzde ikiye düştü</Text><BeginOffset>3273</BeginOffset><EndOffset>3319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, tek bir ağaç kesmeden her üç tarlanın yanına bir dördüncüsünü eklemek demek</Text><BeginOffset>3321</BeginOffset><EndOffset>3400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna karşın</Text><BeginOffset>3402</BeginOffset><EndOffset>3413</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kayıpları yüzde yirmi beşten yüzde ikiye düştü. Bu, tek bir ağaç kesmeden her üç tarlanın yanına bir dördüncüsünü eklemek demek</Text><BeginOffset>3273</BeginOffset><EndOffset>3400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tarımsal araştırma bütçelerinin çok küçük bir bölümü depolamaya gidiyor</Text><BeginOffset>3414</BeginOffset><EndOffset>3485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>bunun sebebi</Text><BeginOffset>3495</BeginOffset><EndOffset>3507</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buna karşın tarımsal araştırma bütçelerinin çok küçük bir bölümü depolamaya gidiyor</Text><BeginOffset>3402</BeginOffset><EndOffset>3485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanırım bunun sebebi, kimsenin bir çuvalın önünde fotoğraf çektirmek istememesi</Text><BeginOffset>3487</BeginOffset><EndOffset>3566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sanırım bunun sebebi, kimsenin bir çuvalın önünde fotoğraf çektirmek istememesi</Text><BeginOffset>3487</BeginOffset><EndOffset>3566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyayı doyurmak istiyorsak elbette daha fazla üretmemiz gerekecek</Text><BeginOffset>3568</BeginOffset><EndOffset>3634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istiyorsak</Text><BeginOffset>3585</BeginOffset><EndOffset>3595</EndOffset></Span></Conn>
    <Arg1><Span><Text>elbette daha fazla üretmemiz gerekecek</Text><BeginOffset>3596</BeginOffset><EndOffset>3634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyayı doyurmak istiyorsak</Text><BeginOffset>3568</BeginOffset><EndOffset>3595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3636</BeginOffset><EndOffset>3639</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyayı doyurmak istiyorsak elbette daha fazla üretmemiz gerekecek</Text><BeginOffset>3568</BeginOffset><EndOffset>3634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelin, işe zaten ürettiğimizi koruyarak başlayalım</Text><BeginOffset>3640</BeginOffset><EndOffset>3690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koruyarak</Text><BeginOffset>3670</BeginOffset><EndOffset>3679</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlayalım</Text><BeginOffset>3680</BeginOffset><EndOffset>3690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama gelin, işe zaten ürettiğimizi koruyarak</Text><BeginOffset>3636</BeginOffset><EndOffset>3679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama gelin, işe zaten ürettiğimizi koruyarak başlayalım</Text><BeginOffset>3636</BeginOffset><EndOffset>3690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3692</BeginOffset><EndOffset>3707</EndOffset></Span></Arg2>
  </Relation>
</Document>
