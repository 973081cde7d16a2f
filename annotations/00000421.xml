<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>47</BeginOffset><EndOffset>51</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karaköy denen semtin üstüne kurulmuş dubalardan birinde</Text><BeginOffset>52</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su altında kalmadan</Text><BeginOffset>27</BeginOffset><EndOffset>46</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dükkânım, su altında kalmadan önce Karaköy denen semtin üstüne kurulmuş dubalardan birinde</Text><BeginOffset>17</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabelada veri kurtarma yazıyor, ama herkes ne iş yaptığımı biliyor</Text><BeginOffset>109</BeginOffset><EndOffset>175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>141</BeginOffset><EndOffset>144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tabelada veri kurtarma yazıyor</Text><BeginOffset>109</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes ne iş yaptığımı biliyor</Text><BeginOffset>145</BeginOffset><EndOffset>175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama herkes ne iş yaptığımı biliyor</Text><BeginOffset>141</BeginOffset><EndOffset>175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar kulaklarının arkasındaki kayıt düğmesinden çıkardıkları, mercimek büyüklüğünde bellekleri getiriyorlar bana</Text><BeginOffset>177</BeginOffset><EndOffset>293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İnsanlar kulaklarının arkasındaki kayıt düğmesinden çıkardıkları, mercimek büyüklüğünde bellekleri getiriyorlar bana</Text><BeginOffset>177</BeginOffset><EndOffset>293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hatıra ne kadar çok izlenirse o kadar çabuk aşınıyor</Text><BeginOffset>295</BeginOffset><EndOffset>351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>izlenirse</Text><BeginOffset>319</BeginOffset><EndOffset>328</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kadar çabuk aşınıyor</Text><BeginOffset>329</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne kadar çok izlenirse</Text><BeginOffset>306</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>o kadar çabuk aşınıyor</Text><BeginOffset>329</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce kokular gidiyor, ardından renkler soluyor, en sonunda da yüzler erimeye başlıyor</Text><BeginOffset>353</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>375</BeginOffset><EndOffset>383</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce kokular gidiyor</Text><BeginOffset>353</BeginOffset><EndOffset>373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>renkler soluyor</Text><BeginOffset>384</BeginOffset><EndOffset>399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>en sonunda da</Text><BeginOffset>401</BeginOffset><EndOffset>414</EndOffset></Span></Conn>
    <Arg1><Span><Text>ardından renkler soluyor</Text><BeginOffset>375</BeginOffset><EndOffset>399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzler erimeye başlıyor</Text><BeginOffset>415</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Önce kokular gidiyor, ardından renkler soluyor, en sonunda da yüzler erimeye başlıyor</Text><BeginOffset>353</BeginOffset><EndOffset>438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben boşlukları arşivden bulduğum parçalarla dolduruyorum</Text><BeginOffset>440</BeginOffset><EndOffset>496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben boşlukları arşivden bulduğum parçalarla dolduruyorum</Text><BeginOffset>440</BeginOffset><EndOffset>496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yasal sayılmaz, ancak müşterilerimin arasında iki savcı bulunduğundan kapımı çalan olmuyor</Text><BeginOffset>498</BeginOffset><EndOffset>588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>514</BeginOffset><EndOffset>519</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yasal sayılmaz</Text><BeginOffset>498</BeginOffset><EndOffset>512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterilerimin arasında iki savcı bulunduğundan kapımı çalan olmuyor</Text><BeginOffset>520</BeginOffset><EndOffset>588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bulunduğundan</Text><BeginOffset>554</BeginOffset><EndOffset>567</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapımı çalan olmuyor</Text><BeginOffset>568</BeginOffset><EndOffset>588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak müşterilerimin arasında iki savcı bulunduğundan</Text><BeginOffset>514</BeginOffset><EndOffset>567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yasal sayılmaz, ancak müşterilerimin arasında iki savcı bulunduğundan kapımı çalan olmuyor</Text><BeginOffset>498</BeginOffset><EndOffset>588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelen işlerin çoğu birbirine benziyor</Text><BeginOffset>590</BeginOffset><EndOffset>627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gelen işlerin çoğu birbirine benziyor</Text><BeginOffset>590</BeginOffset><EndOffset>627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düğünler, doğumlar, artık var olmayan kumsallarda geçirilmiş tatiller sırayla tezgâhımdan geçiyor</Text><BeginOffset>629</BeginOffset><EndOffset>726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gelen işlerin çoğu birbirine benziyor. Düğünler, doğumlar, artık var olmayan kumsallarda geçirilmiş tatiller sırayla tezgâhımdan geçiyor</Text><BeginOffset>590</BeginOffset><EndOffset>726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşterilerin gerçeğe fazla bir düşkünlüğü yok</Text><BeginOffset>728</BeginOffset><EndOffset>773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Müşterilerin gerçeğe fazla bir düşkünlüğü yok</Text><BeginOffset>728</BeginOffset><EndOffset>773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi gelinliğinin içinde beş kilo daha zayıf görünmek, kimi arka plandaki eski bir dostu sildirmek istiyor</Text><BeginOffset>775</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kimi gelinliğinin içinde beş kilo daha zayıf görünmek, kimi arka plandaki eski bir dostu sildirmek istiyor</Text><BeginOffset>775</BeginOffset><EndOffset>881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsinin tarifesi duvarda asılı</Text><BeginOffset>883</BeginOffset><EndOffset>914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepsinin tarifesi duvarda asılı</Text><BeginOffset>883</BeginOffset><EndOffset>914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi kayıt düğmemi on dokuz yaşımda, bir diş hekimine söktürdüm</Text><BeginOffset>916</BeginOffset><EndOffset>980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendi kayıt düğmemi on dokuz yaşımda, bir diş hekimine söktürdüm</Text><BeginOffset>916</BeginOffset><EndOffset>980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pastacıların tatlı sevmemesi gibi bir şey bu</Text><BeginOffset>982</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pastacıların tatlı sevmemesi gibi bir şey bu</Text><BeginOffset>982</BeginOffset><EndOffset>1026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar, kasımın ilk fırtınalı akşamında, tam kepengi indirirken geliyor</Text><BeginOffset>1028</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>indirirken</Text><BeginOffset>1082</BeginOffset><EndOffset>1092</EndOffset></Span></Conn>
    <Arg1><Span><Text>geliyor</Text><BeginOffset>1093</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasımın ilk fırtınalı akşamında, tam kepengi indirirken</Text><BeginOffset>1037</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İhtiyar, kasımın ilk fırtınalı akşamında, tam kepengi indirirken geliyor</Text><BeginOffset>1028</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırtında artık kimsenin giymediği türden, gerçek yünden bir palto var</Text><BeginOffset>1102</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sırtında artık kimsenin giymediği türden, gerçek yünden bir palto var</Text><BeginOffset>1102</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belleği bir ilaç kutusunun içinde, pamuğa sarılı getirmiş</Text><BeginOffset>1173</BeginOffset><EndOffset>1230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Belleği bir ilaç kutusunun içinde, pamuğa sarılı getirmiş</Text><BeginOffset>1173</BeginOffset><EndOffset>1230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuyucuya takınca sayaç gözüme çarpıyor</Text><BeginOffset>1232</BeginOffset><EndOffset>1271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>takınca</Text><BeginOffset>1242</BeginOffset><EndOffset>1249</EndOffset></Span></Conn>
    <Arg1><Span><Text>sayaç gözüme çarpıyor</Text><BeginOffset>1250</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuyucuya takınca</Text><BeginOffset>1232</BeginOffset><EndOffset>1249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>sayaç gözüme çarpıyor</Text><BeginOffset>1250</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört dakikalık kayıt on dokuz bin kez oynatılmış</Text><BeginOffset>1273</BeginOffset><EndOffset>1321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>1371</BeginOffset><EndOffset>1376</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört dakikalık kayıt on dokuz bin kez oynatılmış</Text><BeginOffset>1273</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, otuz yıl boyunca aşağı yukarı günde iki kez demek</Text><BeginOffset>1323</BeginOffset><EndOffset>1376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört dakikalık kayıt on dokuz bin kez oynatılmış. Bu, otuz yıl boyunca aşağı yukarı günde iki kez demek</Text><BeginOffset>1273</BeginOffset><EndOffset>1376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslek hayatımda böylesini görmedim</Text><BeginOffset>1378</BeginOffset><EndOffset>1413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meslek hayatımda böylesini görmedim</Text><BeginOffset>1378</BeginOffset><EndOffset>1413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karım," diyor</Text><BeginOffset>1416</BeginOffset><EndOffset>1429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karım," diyor</Text><BeginOffset>1416</BeginOffset><EndOffset>1429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pazar sabahı, mutfakta</Text><BeginOffset>1432</BeginOffset><EndOffset>1458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir pazar sabahı, mutfakta</Text><BeginOffset>1432</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuna doğru bana dönüp bir şey söylüyor, fakat artık duyamıyorum</Text><BeginOffset>1460</BeginOffset><EndOffset>1525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>1478</BeginOffset><EndOffset>1483</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şey söylüyor</Text><BeginOffset>1484</BeginOffset><EndOffset>1500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuna doğru bana dönüp</Text><BeginOffset>1460</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1502</BeginOffset><EndOffset>1507</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuna doğru bana dönüp bir şey söylüyor</Text><BeginOffset>1460</BeginOffset><EndOffset>1500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık duyamıyorum</Text><BeginOffset>1508</BeginOffset><EndOffset>1525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>fakat artık duyamıyorum</Text><BeginOffset>1502</BeginOffset><EndOffset>1525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden ezbere bilirdim</Text><BeginOffset>1527</BeginOffset><EndOffset>1550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Eskiden ezbere bilirdim</Text><BeginOffset>1527</BeginOffset><EndOffset>1550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasılsa kayıtta var diye aklımda tutmayı bırakmışım</Text><BeginOffset>1552</BeginOffset><EndOffset>1603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1572</BeginOffset><EndOffset>1576</EndOffset></Span></Conn>
    <Arg1><Span><Text>aklımda tutmayı bırakmışım</Text><BeginOffset>1577</BeginOffset><EndOffset>1603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasılsa kayıtta var</Text><BeginOffset>1552</BeginOffset><EndOffset>1571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Nasılsa kayıtta var diye aklımda tutmayı bırakmışım</Text><BeginOffset>1552</BeginOffset><EndOffset>1603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ses katmanı tamamen silinmişse yapabileceğim bir şey yok</Text><BeginOffset>1607</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>silinmişse</Text><BeginOffset>1627</BeginOffset><EndOffset>1637</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapabileceğim bir şey yok</Text><BeginOffset>1638</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ses katmanı tamamen silinmişse</Text><BeginOffset>1607</BeginOffset><EndOffset>1637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ses katmanı tamamen silinmişse yapabileceğim bir şey yok</Text><BeginOffset>1607</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz uygun bir cümle yerleştiririm</Text><BeginOffset>1665</BeginOffset><EndOffset>1705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>İsterseniz</Text><BeginOffset>1665</BeginOffset><EndOffset>1675</EndOffset></Span></Conn>
    <Arg1><Span><Text>uygun bir cümle yerleştiririm</Text><BeginOffset>1676</BeginOffset><EndOffset>1705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz</Text><BeginOffset>1665</BeginOffset><EndOffset>1675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>İsterseniz uygun bir cümle yerleştiririm</Text><BeginOffset>1665</BeginOffset><EndOffset>1705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu müşteri farkı anlamıyor</Text><BeginOffset>1707</BeginOffset><EndOffset>1735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İsterseniz uygun bir cümle yerleştiririm. Çoğu müşteri farkı anlamıyor</Text><BeginOffset>1665</BeginOffset><EndOffset>1735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uygununu ben de uydururum kızım</Text><BeginOffset>1739</BeginOffset><EndOffset>1770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Uygununu ben de uydururum kızım</Text><BeginOffset>1739</BeginOffset><EndOffset>1770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana kendi söylediği lazım</Text><BeginOffset>1772</BeginOffset><EndOffset>1798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana kendi söylediği lazım</Text><BeginOffset>1772</BeginOffset><EndOffset>1798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gittikten sonra başlığı takıyorum ve kaydın içine giriyorum</Text><BeginOffset>1801</BeginOffset><EndOffset>1862</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1813</BeginOffset><EndOffset>1818</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlığı takıyorum ve kaydın içine giriyorum</Text><BeginOffset>1819</BeginOffset><EndOffset>1862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gittikten</Text><BeginOffset>1801</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1837</BeginOffset><EndOffset>1839</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlığı takıyorum</Text><BeginOffset>1819</BeginOffset><EndOffset>1836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaydın içine giriyorum</Text><BeginOffset>1840</BeginOffset><EndOffset>1862</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve kaydın içine giriyorum</Text><BeginOffset>1837</BeginOffset><EndOffset>1862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutfaktan geriye sütlü bir sis kalmış</Text><BeginOffset>1864</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Mutfaktan geriye sütlü bir sis kalmış</Text><BeginOffset>1864</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada, pencere olması gereken bir aydınlığın önünde, bir leke kımıldıyor</Text><BeginOffset>1903</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ortada, pencere olması gereken bir aydınlığın önünde, bir leke kımıldıyor</Text><BeginOffset>1903</BeginOffset><EndOffset>1976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam her izleyişinde aynı yere baktığı için en çok kadının yüzü yıpranmış</Text><BeginOffset>1978</BeginOffset><EndOffset>2051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2017</BeginOffset><EndOffset>2021</EndOffset></Span></Conn>
    <Arg1><Span><Text>en çok kadının yüzü yıpranmış</Text><BeginOffset>2022</BeginOffset><EndOffset>2051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam her izleyişinde aynı yere baktığı</Text><BeginOffset>1978</BeginOffset><EndOffset>2016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>Buna karşılık</Text><BeginOffset>2053</BeginOffset><EndOffset>2066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam her izleyişinde aynı yere baktığı için en çok kadının yüzü yıpranmış</Text><BeginOffset>1978</BeginOffset><EndOffset>2051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç bakmadığı köşeler dün çekilmiş gibi duruyor</Text><BeginOffset>2067</BeginOffset><EndOffset>2114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2102</BeginOffset><EndOffset>2106</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruyor</Text><BeginOffset>2107</BeginOffset><EndOffset>2114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dün çekilmiş</Text><BeginOffset>2089</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2116</BeginOffset><EndOffset>2123</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buna karşılık hiç bakmadığı köşeler dün çekilmiş gibi duruyor</Text><BeginOffset>2053</BeginOffset><EndOffset>2114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buzdolabının üstündeki su faturasını kuruşuna kadar okuyabiliyorum</Text><BeginOffset>2124</BeginOffset><EndOffset>2190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="işte">
    <Conn/>
    <Arg1><Span><Text>Adam her izleyişinde aynı yere baktığı için en çok kadının yüzü yıpranmış. Buna karşılık hiç bakmadığı köşeler dün çekilmiş gibi duruyor. Örneğin buzdolabının üstündeki su faturasını kuruşuna kadar okuyabiliyorum</Text><BeginOffset>1978</BeginOffset><EndOffset>2190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim işin acı tarafı budur</Text><BeginOffset>2192</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim işin acı tarafı budur</Text><BeginOffset>2192</BeginOffset><EndOffset>2219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sevilen şey tükenir, fatura kalır</Text><BeginOffset>2221</BeginOffset><EndOffset>2254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sevilen şey tükenir</Text><BeginOffset>2221</BeginOffset><EndOffset>2240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fatura kalır</Text><BeginOffset>2242</BeginOffset><EndOffset>2254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sevilen şey tükenir, fatura kalır</Text><BeginOffset>2221</BeginOffset><EndOffset>2254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gece boyunca bildiğim bütün süzgeçleri deniyorum</Text><BeginOffset>2256</BeginOffset><EndOffset>2307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üç gece boyunca bildiğim bütün süzgeçleri deniyorum</Text><BeginOffset>2256</BeginOffset><EndOffset>2307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesten tek hece bile çıkmıyor</Text><BeginOffset>2309</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üç gece boyunca bildiğim bütün süzgeçleri deniyorum. Sesten tek hece bile çıkmıyor</Text><BeginOffset>2256</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gece, vazgeçmek üzereyken ocağın üstündeki çelik çaydanlığı fark ediyorum</Text><BeginOffset>2340</BeginOffset><EndOffset>2422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>üzereyken</Text><BeginOffset>2365</BeginOffset><EndOffset>2374</EndOffset></Span></Conn>
    <Arg1><Span><Text>ocağın üstündeki çelik çaydanlığı fark ediyorum</Text><BeginOffset>2375</BeginOffset><EndOffset>2422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gece, vazgeçmek üzereyken</Text><BeginOffset>2340</BeginOffset><EndOffset>2374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ocağın üstündeki çelik çaydanlığı fark ediyorum</Text><BeginOffset>2375</BeginOffset><EndOffset>2422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar ona otuz yılda bir kere olsun bakmamış, dolayısıyla yüzeyi pırıl pırıl</Text><BeginOffset>2424</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>2472</BeginOffset><EndOffset>2483</EndOffset></Span></Conn>
    <Arg1><Span><Text>İhtiyar ona otuz yılda bir kere olsun bakmamış</Text><BeginOffset>2424</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzeyi pırıl pırıl</Text><BeginOffset>2484</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2504</BeginOffset><EndOffset>2506</EndOffset></Span></Conn>
    <Arg1><Span><Text>dolayısıyla yüzeyi pırıl pırıl</Text><BeginOffset>2472</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yüzeyde, eğri büğrü de olsa, kadının yansıması görünüyor</Text><BeginOffset>2507</BeginOffset><EndOffset>2565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>2532</BeginOffset><EndOffset>2536</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadının yansıması görünüyor</Text><BeginOffset>2538</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve o yüzeyde, eğri büğrü de olsa</Text><BeginOffset>2504</BeginOffset><EndOffset>2536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ve o yüzeyde, eğri büğrü de olsa, kadının yansıması görünüyor</Text><BeginOffset>2504</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüntüyü büyütüp düzeltiyorum</Text><BeginOffset>2567</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>büyütüp</Text><BeginOffset>2577</BeginOffset><EndOffset>2584</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzeltiyorum</Text><BeginOffset>2585</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüntüyü büyütüp</Text><BeginOffset>2567</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Görüntüyü büyütüp düzeltiyorum</Text><BeginOffset>2567</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saçı başı dağınık, yanağında yastık izi olan, kırk yaşlarında biri çıkıyor ortaya</Text><BeginOffset>2599</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Saçı başı dağınık, yanağında yastık izi olan, kırk yaşlarında biri çıkıyor ortaya</Text><BeginOffset>2599</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dudaklarını okutmak için yan dubadaki sağır saatçiyi uyandırıyorum</Text><BeginOffset>2682</BeginOffset><EndOffset>2748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2702</BeginOffset><EndOffset>2706</EndOffset></Span></Conn>
    <Arg1><Span><Text>yan dubadaki sağır saatçiyi uyandırıyorum</Text><BeginOffset>2707</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dudaklarını okutmak</Text><BeginOffset>2682</BeginOffset><EndOffset>2701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dudaklarını okutmak için yan dubadaki sağır saatçiyi uyandırıyorum</Text><BeginOffset>2682</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam kaydı iki kez izliyor ve cümleyi bir kâğıda yazıyor</Text><BeginOffset>2750</BeginOffset><EndOffset>2806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2777</BeginOffset><EndOffset>2779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam kaydı iki kez izliyor</Text><BeginOffset>2750</BeginOffset><EndOffset>2776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cümleyi bir kâğıda yazıyor</Text><BeginOffset>2780</BeginOffset><EndOffset>2806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Adam kaydı iki kez izliyor ve cümleyi bir kâğıda yazıyor</Text><BeginOffset>2750</BeginOffset><EndOffset>2806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlış olmasın diye bir daha izletiyorum</Text><BeginOffset>2808</BeginOffset><EndOffset>2848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2823</BeginOffset><EndOffset>2827</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir daha izletiyorum</Text><BeginOffset>2828</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlış olmasın</Text><BeginOffset>2808</BeginOffset><EndOffset>2822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yanlış olmasın diye bir daha izletiyorum</Text><BeginOffset>2808</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı şeyi yazıyor</Text><BeginOffset>2850</BeginOffset><EndOffset>2867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Aynı şeyi yazıyor</Text><BeginOffset>2850</BeginOffset><EndOffset>2867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha kadar o kâğıda bakıyorum</Text><BeginOffset>2869</BeginOffset><EndOffset>2900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar o kâğıda bakıyorum</Text><BeginOffset>2869</BeginOffset><EndOffset>2900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekmecemde, böyle durumlar için hazırlanmış, her sese uyarlanabilen iki yüz tane sevgi cümlesi var</Text><BeginOffset>2902</BeginOffset><EndOffset>3000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çekmecemde, böyle durumlar için hazırlanmış, her sese uyarlanabilen iki yüz tane sevgi cümlesi var</Text><BeginOffset>2902</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birini koysam ihtiyar mutlu ölecek, ben de paramı alacağım</Text><BeginOffset>3002</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koysam</Text><BeginOffset>3009</BeginOffset><EndOffset>3015</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyar mutlu ölecek, ben de paramı alacağım</Text><BeginOffset>3016</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birini koysam</Text><BeginOffset>3002</BeginOffset><EndOffset>3015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3042</BeginOffset><EndOffset>3044</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyar mutlu ölecek</Text><BeginOffset>3016</BeginOffset><EndOffset>3036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>3038</BeginOffset><EndOffset>3041</EndOffset></Span><Span><Text>paramı alacağım</Text><BeginOffset>3045</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Birini koysam ihtiyar mutlu ölecek, ben de paramı alacağım</Text><BeginOffset>3002</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçeği verirsem otuz yılını neye harcadığını öğrenecek</Text><BeginOffset>3062</BeginOffset><EndOffset>3117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirsem</Text><BeginOffset>3070</BeginOffset><EndOffset>3078</EndOffset></Span></Conn>
    <Arg1><Span><Text>otuz yılını neye harcadığını öğrenecek</Text><BeginOffset>3079</BeginOffset><EndOffset>3117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçeği verirsem</Text><BeginOffset>3062</BeginOffset><EndOffset>3078</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Birini koysam ihtiyar mutlu ölecek, ben de paramı alacağım. Gerçeği verirsem otuz yılını neye harcadığını öğrenecek</Text><BeginOffset>3002</BeginOffset><EndOffset>3117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının çıngırağı çaldığında hâlâ karar vermiş değilim</Text><BeginOffset>3119</BeginOffset><EndOffset>3173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>3137</BeginOffset><EndOffset>3147</EndOffset></Span></Conn>
    <Arg1><Span><Text>hâlâ karar vermiş değilim</Text><BeginOffset>3148</BeginOffset><EndOffset>3173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının çıngırağı çaldığında</Text><BeginOffset>3119</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3175</BeginOffset><EndOffset>3178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapının çıngırağı çaldığında hâlâ karar vermiş değilim</Text><BeginOffset>3119</BeginOffset><EndOffset>3173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adam şapkasını çıkarıp öyle bir bekliyor ki elim kendiliğinden kâğıda gidiyor</Text><BeginOffset>3179</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>3194</BeginOffset><EndOffset>3201</EndOffset></Span></Conn>
    <Arg1><Span><Text>öyle bir bekliyor ki</Text><BeginOffset>3202</BeginOffset><EndOffset>3222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şapkasını çıkarıp</Text><BeginOffset>3184</BeginOffset><EndOffset>3201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle</Text><BeginOffset>3202</BeginOffset><EndOffset>3206</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3220</BeginOffset><EndOffset>3222</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir bekliyor</Text><BeginOffset>3207</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elim kendiliğinden kâğıda gidiyor</Text><BeginOffset>3223</BeginOffset><EndOffset>3256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>elim kendiliğinden kâğıda gidiyor</Text><BeginOffset>3223</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlüğünü takıyor, okuyor</Text><BeginOffset>3258</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gözlüğünü takıyor</Text><BeginOffset>3258</BeginOffset><EndOffset>3275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okuyor</Text><BeginOffset>3277</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>okuyor</Text><BeginOffset>3277</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıtta "Yine mi kaydediyorsun, bırak şunu da ekmek al," yazıyor</Text><BeginOffset>3285</BeginOffset><EndOffset>3349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kâğıtta "Yine mi kaydediyorsun, bırak şunu da ekmek al," yazıyor</Text><BeginOffset>3285</BeginOffset><EndOffset>3349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Omuzları sarsılmaya başlayınca bir bardak su getirmeye davranıyorum</Text><BeginOffset>3351</BeginOffset><EndOffset>3418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>3371</BeginOffset><EndOffset>3381</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir bardak su getirmeye davranıyorum</Text><BeginOffset>3382</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Omuzları sarsılmaya başlayınca</Text><BeginOffset>3351</BeginOffset><EndOffset>3381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>3420</BeginOffset><EndOffset>3425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Omuzları sarsılmaya başlayınca bir bardak su getirmeye davranıyorum</Text><BeginOffset>3351</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gülüyormuş</Text><BeginOffset>3426</BeginOffset><EndOffset>3436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Meğer gülüyormuş</Text><BeginOffset>3420</BeginOffset><EndOffset>3436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet," diyor, mendili gözlerinde</Text><BeginOffset>3439</BeginOffset><EndOffset>3471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Evet," diyor, mendili gözlerinde</Text><BeginOffset>3439</BeginOffset><EndOffset>3471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam böyle derdi</Text><BeginOffset>3474</BeginOffset><EndOffset>3489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Tam böyle derdi</Text><BeginOffset>3474</BeginOffset><EndOffset>3489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sesini de duydum</Text><BeginOffset>3491</BeginOffset><EndOffset>3513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sesini de duydum</Text><BeginOffset>3491</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çaydanlıktaki yüzle onarılacak bir kaydın on yıl daha dayanacağını anlatıyorum</Text><BeginOffset>3516</BeginOffset><EndOffset>3594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çaydanlıktaki yüzle onarılacak bir kaydın on yıl daha dayanacağını anlatıyorum</Text><BeginOffset>3516</BeginOffset><EndOffset>3594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başını iki yana sallıyor</Text><BeginOffset>3596</BeginOffset><EndOffset>3620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Başını iki yana sallıyor</Text><BeginOffset>3596</BeginOffset><EndOffset>3620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ücreti tezgâha bırakıyor, belleği ise almıyor</Text><BeginOffset>3622</BeginOffset><EndOffset>3667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3656</BeginOffset><EndOffset>3659</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ücreti tezgâha bırakıyor</Text><BeginOffset>3622</BeginOffset><EndOffset>3646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belleği</Text><BeginOffset>3648</BeginOffset><EndOffset>3655</EndOffset></Span><Span><Text>almıyor</Text><BeginOffset>3660</BeginOffset><EndOffset>3667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ücreti tezgâha bırakıyor, belleği ise almıyor</Text><BeginOffset>3622</BeginOffset><EndOffset>3667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan çıkmadan önce dönüp bu yakınlarda bir fırın olup olmadığını soruyor</Text><BeginOffset>3669</BeginOffset><EndOffset>3744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3686</BeginOffset><EndOffset>3690</EndOffset></Span></Conn>
    <Arg1><Span><Text>dönüp bu yakınlarda bir fırın olup olmadığını soruyor</Text><BeginOffset>3691</BeginOffset><EndOffset>3744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan çıkmadan</Text><BeginOffset>3669</BeginOffset><EndOffset>3685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>3691</BeginOffset><EndOffset>3696</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu yakınlarda bir fırın olup olmadığını soruyor</Text><BeginOffset>3697</BeginOffset><EndOffset>3744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dönüp</Text><BeginOffset>3691</BeginOffset><EndOffset>3696</EndOffset></Span></Arg2>
  </Relation>
</Document>
