<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>47</BeginOffset><EndOffset>51</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karaköy denen semtin üstüne kurulmuş dubalardan birinde</Text><BeginOffset>52</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dükkânım, su altında kalmadan</Text><BeginOffset>17</BeginOffset><EndOffset>46</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Bir hatıra ne kadar çok izlenirse</Text><BeginOffset>295</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>İhtiyar, kasımın ilk fırtınalı akşamında, tam kepengi indirirken geliyor</Text><BeginOffset>590</BeginOffset><EndOffset>662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>indirirken</Text><BeginOffset>644</BeginOffset><EndOffset>654</EndOffset></Span></Conn>
    <Arg1><Span><Text>geliyor</Text><BeginOffset>655</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar, kasımın ilk fırtınalı akşamında, tam kepengi indirirken</Text><BeginOffset>590</BeginOffset><EndOffset>654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İhtiyar, kasımın ilk fırtınalı akşamında, tam kepengi indirirken geliyor</Text><BeginOffset>590</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırtında artık kimsenin giymediği türden, gerçek yünden bir palto var</Text><BeginOffset>664</BeginOffset><EndOffset>733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sırtında artık kimsenin giymediği türden, gerçek yünden bir palto var</Text><BeginOffset>664</BeginOffset><EndOffset>733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belleği bir ilaç kutusunun içinde, pamuğa sarılı getirmiş</Text><BeginOffset>735</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Belleği bir ilaç kutusunun içinde, pamuğa sarılı getirmiş</Text><BeginOffset>735</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuyucuya takınca sayaç gözüme çarpıyor</Text><BeginOffset>794</BeginOffset><EndOffset>833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>takınca</Text><BeginOffset>804</BeginOffset><EndOffset>811</EndOffset></Span></Conn>
    <Arg1><Span><Text>sayaç gözüme çarpıyor</Text><BeginOffset>812</BeginOffset><EndOffset>833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuyucuya takınca</Text><BeginOffset>794</BeginOffset><EndOffset>811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>sayaç gözüme çarpıyor</Text><BeginOffset>812</BeginOffset><EndOffset>833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört dakikalık kayıt on dokuz bin kez oynatılmış</Text><BeginOffset>835</BeginOffset><EndOffset>883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>933</BeginOffset><EndOffset>938</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört dakikalık kayıt on dokuz bin kez oynatılmış</Text><BeginOffset>835</BeginOffset><EndOffset>883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, otuz yıl boyunca aşağı yukarı günde iki kez demek</Text><BeginOffset>885</BeginOffset><EndOffset>938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört dakikalık kayıt on dokuz bin kez oynatılmış. Bu, otuz yıl boyunca aşağı yukarı günde iki kez demek</Text><BeginOffset>835</BeginOffset><EndOffset>938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslek hayatımda böylesini görmedim</Text><BeginOffset>940</BeginOffset><EndOffset>975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meslek hayatımda böylesini görmedim</Text><BeginOffset>940</BeginOffset><EndOffset>975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karım," diyor</Text><BeginOffset>978</BeginOffset><EndOffset>991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karım," diyor</Text><BeginOffset>978</BeginOffset><EndOffset>991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pazar sabahı, mutfakta</Text><BeginOffset>994</BeginOffset><EndOffset>1020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir pazar sabahı, mutfakta</Text><BeginOffset>994</BeginOffset><EndOffset>1020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuna doğru bana dönüp bir şey söylüyor, fakat artık duyamıyorum</Text><BeginOffset>1022</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>1040</BeginOffset><EndOffset>1045</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şey söylüyor</Text><BeginOffset>1046</BeginOffset><EndOffset>1062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuna doğru bana dönüp</Text><BeginOffset>1022</BeginOffset><EndOffset>1045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1064</BeginOffset><EndOffset>1069</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuna doğru bana dönüp bir şey söylüyor</Text><BeginOffset>1022</BeginOffset><EndOffset>1062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık duyamıyorum</Text><BeginOffset>1070</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>fakat artık duyamıyorum</Text><BeginOffset>1064</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden ezbere bilirdim</Text><BeginOffset>1089</BeginOffset><EndOffset>1112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Eskiden ezbere bilirdim</Text><BeginOffset>1089</BeginOffset><EndOffset>1112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasılsa kayıtta var diye aklımda tutmayı bırakmışım</Text><BeginOffset>1114</BeginOffset><EndOffset>1165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1134</BeginOffset><EndOffset>1138</EndOffset></Span></Conn>
    <Arg1><Span><Text>aklımda tutmayı bırakmışım</Text><BeginOffset>1139</BeginOffset><EndOffset>1165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasılsa kayıtta var</Text><BeginOffset>1114</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Nasılsa kayıtta var diye aklımda tutmayı bırakmışım</Text><BeginOffset>1114</BeginOffset><EndOffset>1165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ses katmanı tamamen silinmişse yapabileceğim bir şey yok</Text><BeginOffset>1169</BeginOffset><EndOffset>1225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>silinmişse</Text><BeginOffset>1189</BeginOffset><EndOffset>1199</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapabileceğim bir şey yok</Text><BeginOffset>1200</BeginOffset><EndOffset>1225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ses katmanı tamamen silinmişse</Text><BeginOffset>1169</BeginOffset><EndOffset>1199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ses katmanı tamamen silinmişse yapabileceğim bir şey yok</Text><BeginOffset>1169</BeginOffset><EndOffset>1225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz uygun bir cümle yerleştiririm</Text><BeginOffset>1227</BeginOffset><EndOffset>1267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>İsterseniz</Text><BeginOffset>1227</BeginOffset><EndOffset>1237</EndOffset></Span></Conn>
    <Arg1><Span><Text>uygun bir cümle yerleştiririm</Text><BeginOffset>1238</BeginOffset><EndOffset>1267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsterseniz</Text><BeginOffset>1227</BeginOffset><EndOffset>1237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>İsterseniz uygun bir cümle yerleştiririm</Text><BeginOffset>1227</BeginOffset><EndOffset>1267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu müşteri farkı anlamıyor</Text><BeginOffset>1269</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İsterseniz uygun bir cümle yerleştiririm. Çoğu müşteri farkı anlamıyor</Text><BeginOffset>1227</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uygununu ben de uydururum kızım</Text><BeginOffset>1301</BeginOffset><EndOffset>1332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Uygununu ben de uydururum kızım</Text><BeginOffset>1301</BeginOffset><EndOffset>1332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana kendi söylediği lazım</Text><BeginOffset>1334</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana kendi söylediği lazım</Text><BeginOffset>1334</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gittikten sonra başlığı takıyorum ve kaydın içine giriyorum</Text><BeginOffset>1363</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1375</BeginOffset><EndOffset>1380</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlığı takıyorum ve kaydın içine giriyorum</Text><BeginOffset>1381</BeginOffset><EndOffset>1424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gittikten</Text><BeginOffset>1363</BeginOffset><EndOffset>1374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1399</BeginOffset><EndOffset>1401</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlığı takıyorum</Text><BeginOffset>1381</BeginOffset><EndOffset>1398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaydın içine giriyorum</Text><BeginOffset>1402</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve kaydın içine giriyorum</Text><BeginOffset>1399</BeginOffset><EndOffset>1424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutfaktan geriye sütlü bir sis kalmış</Text><BeginOffset>1426</BeginOffset><EndOffset>1463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Mutfaktan geriye sütlü bir sis kalmış</Text><BeginOffset>1426</BeginOffset><EndOffset>1463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada, pencere olması gereken bir aydınlığın önünde, bir leke kımıldıyor</Text><BeginOffset>1465</BeginOffset><EndOffset>1538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ortada, pencere olması gereken bir aydınlığın önünde, bir leke kımıldıyor</Text><BeginOffset>1465</BeginOffset><EndOffset>1538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam her izleyişinde aynı yere baktığı için en çok kadının yüzü yıpranmış</Text><BeginOffset>1540</BeginOffset><EndOffset>1613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1579</BeginOffset><EndOffset>1583</EndOffset></Span></Conn>
    <Arg1><Span><Text>en çok kadının yüzü yıpranmış</Text><BeginOffset>1584</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam her izleyişinde aynı yere baktığı</Text><BeginOffset>1540</BeginOffset><EndOffset>1578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>Buna karşılık</Text><BeginOffset>1615</BeginOffset><EndOffset>1628</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam her izleyişinde aynı yere baktığı için en çok kadının yüzü yıpranmış</Text><BeginOffset>1540</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç bakmadığı köşeler dün çekilmiş gibi duruyor</Text><BeginOffset>1629</BeginOffset><EndOffset>1676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1664</BeginOffset><EndOffset>1668</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruyor</Text><BeginOffset>1669</BeginOffset><EndOffset>1676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna karşılık hiç bakmadığı köşeler dün çekilmiş</Text><BeginOffset>1615</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1678</BeginOffset><EndOffset>1685</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buna karşılık hiç bakmadığı köşeler dün çekilmiş gibi duruyor</Text><BeginOffset>1615</BeginOffset><EndOffset>1676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buzdolabının üstündeki su faturasını kuruşuna kadar okuyabiliyorum</Text><BeginOffset>1686</BeginOffset><EndOffset>1752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="işte">
    <Conn/>
    <Arg1><Span><Text>Adam her izleyişinde aynı yere baktığı için en çok kadının yüzü yıpranmış. Buna karşılık hiç bakmadığı köşeler dün çekilmiş gibi duruyor. Örneğin buzdolabının üstündeki su faturasını kuruşuna kadar okuyabiliyorum</Text><BeginOffset>1540</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim işin acı tarafı budur</Text><BeginOffset>1754</BeginOffset><EndOffset>1781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim işin acı tarafı budur</Text><BeginOffset>1754</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sevilen şey tükenir, fatura kalır</Text><BeginOffset>1783</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sevilen şey tükenir</Text><BeginOffset>1783</BeginOffset><EndOffset>1802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fatura kalır</Text><BeginOffset>1804</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sevilen şey tükenir, fatura kalır</Text><BeginOffset>1783</BeginOffset><EndOffset>1816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gece boyunca bildiğim bütün süzgeçleri deniyorum</Text><BeginOffset>1818</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üç gece boyunca bildiğim bütün süzgeçleri deniyorum</Text><BeginOffset>1818</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesten tek hece bile çıkmıyor</Text><BeginOffset>1871</BeginOffset><EndOffset>1900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üç gece boyunca bildiğim bütün süzgeçleri deniyorum. Sesten tek hece bile çıkmıyor</Text><BeginOffset>1818</BeginOffset><EndOffset>1900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gece, vazgeçmek üzereyken ocağın üstündeki çelik çaydanlığı fark ediyorum</Text><BeginOffset>1902</BeginOffset><EndOffset>1984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>üzereyken</Text><BeginOffset>1927</BeginOffset><EndOffset>1936</EndOffset></Span></Conn>
    <Arg1><Span><Text>ocağın üstündeki çelik çaydanlığı fark ediyorum</Text><BeginOffset>1937</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gece, vazgeçmek üzereyken</Text><BeginOffset>1902</BeginOffset><EndOffset>1936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ocağın üstündeki çelik çaydanlığı fark ediyorum</Text><BeginOffset>1937</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar ona otuz yılda bir kere olsun bakmamış, dolayısıyla yüzeyi pırıl pırıl</Text><BeginOffset>1986</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>2034</BeginOffset><EndOffset>2045</EndOffset></Span></Conn>
    <Arg1><Span><Text>İhtiyar ona otuz yılda bir kere olsun bakmamış</Text><BeginOffset>1986</BeginOffset><EndOffset>2032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzeyi pırıl pırıl</Text><BeginOffset>2046</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2066</BeginOffset><EndOffset>2068</EndOffset></Span></Conn>
    <Arg1><Span><Text>dolayısıyla yüzeyi pırıl pırıl</Text><BeginOffset>2034</BeginOffset><EndOffset>2064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yüzeyde, eğri büğrü de olsa, kadının yansıması görünüyor</Text><BeginOffset>2069</BeginOffset><EndOffset>2127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>2094</BeginOffset><EndOffset>2098</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadının yansıması görünüyor</Text><BeginOffset>2100</BeginOffset><EndOffset>2127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve o yüzeyde, eğri büğrü de olsa</Text><BeginOffset>2066</BeginOffset><EndOffset>2098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ve o yüzeyde, eğri büğrü de olsa, kadının yansıması görünüyor</Text><BeginOffset>2066</BeginOffset><EndOffset>2127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüntüyü büyütüp düzeltiyorum</Text><BeginOffset>2129</BeginOffset><EndOffset>2159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>büyütüp</Text><BeginOffset>2139</BeginOffset><EndOffset>2146</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzeltiyorum</Text><BeginOffset>2147</BeginOffset><EndOffset>2159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüntüyü büyütüp</Text><BeginOffset>2129</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Görüntüyü büyütüp düzeltiyorum</Text><BeginOffset>2129</BeginOffset><EndOffset>2159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saçı başı dağınık, yanağında yastık izi olan, kırk yaşlarında biri çıkıyor ortaya</Text><BeginOffset>2161</BeginOffset><EndOffset>2242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Saçı başı dağınık, yanağında yastık izi olan, kırk yaşlarında biri çıkıyor ortaya</Text><BeginOffset>2161</BeginOffset><EndOffset>2242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dudaklarını okutmak için yan dubadaki sağır saatçiyi uyandırıyorum</Text><BeginOffset>2244</BeginOffset><EndOffset>2310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2264</BeginOffset><EndOffset>2268</EndOffset></Span></Conn>
    <Arg1><Span><Text>yan dubadaki sağır saatçiyi uyandırıyorum</Text><BeginOffset>2269</BeginOffset><EndOffset>2310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dudaklarını okutmak</Text><BeginOffset>2244</BeginOffset><EndOffset>2263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dudaklarını okutmak için yan dubadaki sağır saatçiyi uyandırıyorum</Text><BeginOffset>2244</BeginOffset><EndOffset>2310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam kaydı iki kez izliyor ve cümleyi bir kâğıda yazıyor</Text><BeginOffset>2312</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2339</BeginOffset><EndOffset>2341</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam kaydı iki kez izliyor</Text><BeginOffset>2312</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cümleyi bir kâğıda yazıyor</Text><BeginOffset>2342</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Adam kaydı iki kez izliyor ve cümleyi bir kâğıda yazıyor</Text><BeginOffset>2312</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlış olmasın diye bir daha izletiyorum</Text><BeginOffset>2370</BeginOffset><EndOffset>2410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2385</BeginOffset><EndOffset>2389</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir daha izletiyorum</Text><BeginOffset>2390</BeginOffset><EndOffset>2410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanlış olmasın</Text><BeginOffset>2370</BeginOffset><EndOffset>2384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yanlış olmasın diye bir daha izletiyorum</Text><BeginOffset>2370</BeginOffset><EndOffset>2410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı şeyi yazıyor</Text><BeginOffset>2412</BeginOffset><EndOffset>2429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Aynı şeyi yazıyor</Text><BeginOffset>2412</BeginOffset><EndOffset>2429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha kadar o kâğıda bakıyorum</Text><BeginOffset>2431</BeginOffset><EndOffset>2462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar o kâğıda bakıyorum</Text><BeginOffset>2431</BeginOffset><EndOffset>2462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekmecemde, böyle durumlar için hazırlanmış, her sese uyarlanabilen iki yüz tane sevgi cümlesi var</Text><BeginOffset>2464</BeginOffset><EndOffset>2562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çekmecemde, böyle durumlar için hazırlanmış, her sese uyarlanabilen iki yüz tane sevgi cümlesi var</Text><BeginOffset>2464</BeginOffset><EndOffset>2562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birini koysam ihtiyar mutlu ölecek, ben de paramı alacağım</Text><BeginOffset>2564</BeginOffset><EndOffset>2622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koysam</Text><BeginOffset>2571</BeginOffset><EndOffset>2577</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyar mutlu ölecek, ben de paramı alacağım</Text><BeginOffset>2578</BeginOffset><EndOffset>2622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birini koysam</Text><BeginOffset>2564</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2604</BeginOffset><EndOffset>2606</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyar mutlu ölecek</Text><BeginOffset>2578</BeginOffset><EndOffset>2598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>2600</BeginOffset><EndOffset>2603</EndOffset></Span><Span><Text>paramı alacağım</Text><BeginOffset>2607</BeginOffset><EndOffset>2622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Birini koysam ihtiyar mutlu ölecek, ben de paramı alacağım</Text><BeginOffset>2564</BeginOffset><EndOffset>2622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçeği verirsem otuz yılını neye harcadığını öğrenecek</Text><BeginOffset>2624</BeginOffset><EndOffset>2679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirsem</Text><BeginOffset>2632</BeginOffset><EndOffset>2640</EndOffset></Span></Conn>
    <Arg1><Span><Text>otuz yılını neye harcadığını öğrenecek</Text><BeginOffset>2641</BeginOffset><EndOffset>2679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçeği verirsem</Text><BeginOffset>2624</BeginOffset><EndOffset>2640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Birini koysam ihtiyar mutlu ölecek, ben de paramı alacağım. Gerçeği verirsem otuz yılını neye harcadığını öğrenecek</Text><BeginOffset>2564</BeginOffset><EndOffset>2679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının çıngırağı çaldığında hâlâ karar vermiş değilim</Text><BeginOffset>2681</BeginOffset><EndOffset>2735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>2699</BeginOffset><EndOffset>2709</EndOffset></Span></Conn>
    <Arg1><Span><Text>hâlâ karar vermiş değilim</Text><BeginOffset>2710</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının çıngırağı çaldığında</Text><BeginOffset>2681</BeginOffset><EndOffset>2709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2737</BeginOffset><EndOffset>2740</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapının çıngırağı çaldığında hâlâ karar vermiş değilim</Text><BeginOffset>2681</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adam şapkasını çıkarıp öyle bir bekliyor ki elim kendiliğinden kâğıda gidiyor</Text><BeginOffset>2741</BeginOffset><EndOffset>2818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>2756</BeginOffset><EndOffset>2763</EndOffset></Span></Conn>
    <Arg1><Span><Text>öyle bir bekliyor ki</Text><BeginOffset>2764</BeginOffset><EndOffset>2784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama adam şapkasını çıkarıp</Text><BeginOffset>2737</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle</Text><BeginOffset>2764</BeginOffset><EndOffset>2768</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2782</BeginOffset><EndOffset>2784</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir bekliyor</Text><BeginOffset>2769</BeginOffset><EndOffset>2781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elim kendiliğinden kâğıda gidiyor</Text><BeginOffset>2785</BeginOffset><EndOffset>2818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>elim kendiliğinden kâğıda gidiyor</Text><BeginOffset>2785</BeginOffset><EndOffset>2818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlüğünü takıyor, okuyor</Text><BeginOffset>2820</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gözlüğünü takıyor</Text><BeginOffset>2820</BeginOffset><EndOffset>2837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okuyor</Text><BeginOffset>2839</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>okuyor</Text><BeginOffset>2839</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıtta "Yine mi kaydediyorsun, bırak şunu da ekmek al," yazıyor</Text><BeginOffset>2847</BeginOffset><EndOffset>2911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kâğıtta "Yine mi kaydediyorsun, bırak şunu da ekmek al," yazıyor</Text><BeginOffset>2847</BeginOffset><EndOffset>2911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Omuzları sarsılmaya başlayınca bir bardak su getirmeye davranıyorum</Text><BeginOffset>2913</BeginOffset><EndOffset>2980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>2933</BeginOffset><EndOffset>2943</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir bardak su getirmeye davranıyorum</Text><BeginOffset>2944</BeginOffset><EndOffset>2980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Omuzları sarsılmaya başlayınca</Text><BeginOffset>2913</BeginOffset><EndOffset>2943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2982</BeginOffset><EndOffset>2987</EndOffset></Span></Conn>
    <Arg1><Span><Text>Omuzları sarsılmaya başlayınca bir bardak su getirmeye davranıyorum</Text><BeginOffset>2913</BeginOffset><EndOffset>2980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gülüyormuş</Text><BeginOffset>2988</BeginOffset><EndOffset>2998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Meğer gülüyormuş</Text><BeginOffset>2982</BeginOffset><EndOffset>2998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet," diyor, mendili gözlerinde</Text><BeginOffset>3001</BeginOffset><EndOffset>3033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Evet," diyor, mendili gözlerinde</Text><BeginOffset>3001</BeginOffset><EndOffset>3033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam böyle derdi</Text><BeginOffset>3036</BeginOffset><EndOffset>3051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3066</BeginOffset><EndOffset>3068</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tam böyle derdi</Text><BeginOffset>3036</BeginOffset><EndOffset>3051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sesini</Text><BeginOffset>3053</BeginOffset><EndOffset>3065</EndOffset></Span><Span><Text>duydum</Text><BeginOffset>3069</BeginOffset><EndOffset>3075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sesini de duydum</Text><BeginOffset>3053</BeginOffset><EndOffset>3075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çaydanlıktaki yüzle onarılacak bir kaydın on yıl daha dayanacağını anlatıyorum</Text><BeginOffset>3078</BeginOffset><EndOffset>3156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çaydanlıktaki yüzle onarılacak bir kaydın on yıl daha dayanacağını anlatıyorum</Text><BeginOffset>3078</BeginOffset><EndOffset>3156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başını iki yana sallıyor</Text><BeginOffset>3158</BeginOffset><EndOffset>3182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Başını iki yana sallıyor</Text><BeginOffset>3158</BeginOffset><EndOffset>3182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ücreti tezgâha bırakıyor, belleği ise almıyor</Text><BeginOffset>3184</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3218</BeginOffset><EndOffset>3221</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ücreti tezgâha bırakıyor</Text><BeginOffset>3184</BeginOffset><EndOffset>3208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belleği</Text><BeginOffset>3210</BeginOffset><EndOffset>3217</EndOffset></Span><Span><Text>almıyor</Text><BeginOffset>3222</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ücreti tezgâha bırakıyor, belleği ise almıyor</Text><BeginOffset>3184</BeginOffset><EndOffset>3229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan çıkmadan önce dönüp bu yakınlarda bir fırın olup olmadığını soruyor</Text><BeginOffset>3231</BeginOffset><EndOffset>3306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3248</BeginOffset><EndOffset>3252</EndOffset></Span></Conn>
    <Arg1><Span><Text>dönüp bu yakınlarda bir fırın olup olmadığını soruyor</Text><BeginOffset>3253</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan çıkmadan</Text><BeginOffset>3231</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>3253</BeginOffset><EndOffset>3258</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu yakınlarda bir fırın olup olmadığını soruyor</Text><BeginOffset>3259</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dönüp</Text><BeginOffset>3253</BeginOffset><EndOffset>3258</EndOffset></Span></Arg2>
  </Relation>
</Document>
