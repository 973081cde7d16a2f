<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yenikent'te geçen yıl beton dökümü sırasında çöken öğrenci yurdu inşaatında üç işçinin hayatını kaybetmesine ilişkin ikisi tutuklu yedi sanığın yargılanmasına başlandı</Text><BeginOffset>56</BeginOffset><EndOffset>223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>2. Ağır Ceza Mahkemesindeki duruşmaya sanıklar, ölen işçilerin yakınları ve taraf avukatları katıldı</Text><BeginOffset>225</BeginOffset><EndOffset>325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>2. Ağır Ceza Mahkemesindeki duruşmaya sanıklar, ölen işçilerin yakınları ve taraf avukatları katıldı</Text><BeginOffset>225</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salon dar geldiği için duruşma adliyenin konferans salonuna alındı</Text><BeginOffset>327</BeginOffset><EndOffset>393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>345</BeginOffset><EndOffset>349</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruşma adliyenin konferans salonuna alındı</Text><BeginOffset>350</BeginOffset><EndOffset>393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salon dar geldiği</Text><BeginOffset>327</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Salon dar geldiği için duruşma adliyenin konferans salonuna alındı</Text><BeginOffset>327</BeginOffset><EndOffset>393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahkeme başkanı, kimlik tespitini tamamladıktan sonra 84 sayfalık iddianamenin özetini okudu</Text><BeginOffset>395</BeginOffset><EndOffset>487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>443</BeginOffset><EndOffset>448</EndOffset></Span></Conn>
    <Arg1><Span><Text>84 sayfalık iddianamenin özetini okudu</Text><BeginOffset>449</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimlik tespitini tamamladıktan</Text><BeginOffset>412</BeginOffset><EndOffset>442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mahkeme başkanı, kimlik tespitini tamamladıktan sonra 84 sayfalık iddianamenin özetini okudu</Text><BeginOffset>395</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İddianamede, dördüncü kat döşemesini taşıyan kalıp iskelesinin projeye aykırı kurulduğu ve alt katlardaki desteklerin beton yeterli dayanıma ulaşmadan söküldüğü belirtiliyor</Text><BeginOffset>489</BeginOffset><EndOffset>662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>577</BeginOffset><EndOffset>579</EndOffset></Span></Conn>
    <Arg1><Span><Text>İddianamede, dördüncü kat döşemesini taşıyan kalıp iskelesinin projeye aykırı kurulduğu</Text><BeginOffset>489</BeginOffset><EndOffset>576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alt katlardaki desteklerin beton yeterli dayanıma ulaşmadan söküldüğü</Text><BeginOffset>580</BeginOffset><EndOffset>649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ulaşmadan</Text><BeginOffset>630</BeginOffset><EndOffset>639</EndOffset></Span></Conn>
    <Arg1><Span><Text>söküldüğü</Text><BeginOffset>640</BeginOffset><EndOffset>649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beton yeterli dayanıma ulaşmadan</Text><BeginOffset>607</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İddianamede, dördüncü kat döşemesini taşıyan kalıp iskelesinin projeye aykırı kurulduğu ve alt katlardaki desteklerin beton yeterli dayanıma ulaşmadan söküldüğü belirtiliyor</Text><BeginOffset>489</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Savcılık, şirket yetkililerinin tehlikeyi bilmelerine rağmen gecikme cezası ödememek için çalışmayı sürdürdüğü görüşünde</Text><BeginOffset>664</BeginOffset><EndOffset>784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>718</BeginOffset><EndOffset>724</EndOffset></Span></Conn>
    <Arg1><Span><Text>gecikme cezası ödememek için çalışmayı sürdürdüğü</Text><BeginOffset>725</BeginOffset><EndOffset>774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tehlikeyi bilmelerine</Text><BeginOffset>696</BeginOffset><EndOffset>717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>749</BeginOffset><EndOffset>753</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalışmayı sürdürdüğü</Text><BeginOffset>754</BeginOffset><EndOffset>774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gecikme cezası ödememek</Text><BeginOffset>725</BeginOffset><EndOffset>748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu gerekçeyle</Text><BeginOffset>786</BeginOffset><EndOffset>799</EndOffset></Span></Conn>
    <Arg1><Span><Text>Savcılık, şirket yetkililerinin tehlikeyi bilmelerine rağmen gecikme cezası ödememek için çalışmayı sürdürdüğü görüşünde</Text><BeginOffset>664</BeginOffset><EndOffset>784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sanıklar hakkında "bilinçli taksirle birden fazla kişinin ölümüne neden olma" suçundan hapis cezası isteniyor</Text><BeginOffset>800</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu gerekçeyle sanıklar hakkında "bilinçli taksirle birden fazla kişinin ölümüne neden olma" suçundan hapis cezası isteniyor</Text><BeginOffset>786</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tutuklu sanıklardan müteahhit R.K., otuz yıllık meslek hayatında tek bir iş kazası yaşamadığını belirterek, "Ben mühendis değilim</Text><BeginOffset>911</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>1007</BeginOffset><EndOffset>1017</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben mühendis değilim. Parayı bulurum, malzemeyi alırım, gerisine karışmam. Bana iskelenin zayıf olduğunu söyleselerdi işi o dakika durdururdum. Olay günü şehir dışındaydım. Haberi alır almaz döndüm ve kendi ayağımla karakola gittim" dedi</Text><BeginOffset>1020</BeginOffset><EndOffset>1257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz yıllık meslek hayatında tek bir iş kazası yaşamadığını belirterek</Text><BeginOffset>947</BeginOffset><EndOffset>1017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ben mühendis değilim</Text><BeginOffset>1020</BeginOffset><EndOffset>1040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parayı bulurum, malzemeyi alırım, gerisine karışmam</Text><BeginOffset>1042</BeginOffset><EndOffset>1093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Parayı bulurum</Text><BeginOffset>1042</BeginOffset><EndOffset>1056</EndOffset></Span></Arg1>
    <Arg2><Span><Text>malzemeyi alırım</Text><BeginOffset>1058</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Parayı bulurum, malzemeyi alırım</Text><BeginOffset>1042</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerisine karışmam</Text><BeginOffset>1076</BeginOffset><EndOffset>1093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Parayı bulurum, malzemeyi alırım, gerisine karışmam</Text><BeginOffset>1042</BeginOffset><EndOffset>1093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana iskelenin zayıf olduğunu söyleselerdi işi o dakika durdururdum</Text><BeginOffset>1095</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söyleselerdi</Text><BeginOffset>1125</BeginOffset><EndOffset>1137</EndOffset></Span></Conn>
    <Arg1><Span><Text>işi o dakika durdururdum</Text><BeginOffset>1138</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana iskelenin zayıf olduğunu söyleselerdi</Text><BeginOffset>1095</BeginOffset><EndOffset>1137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bana iskelenin zayıf olduğunu söyleselerdi işi o dakika durdururdum</Text><BeginOffset>1095</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olay günü şehir dışındaydım</Text><BeginOffset>1164</BeginOffset><EndOffset>1191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Olay günü şehir dışındaydım</Text><BeginOffset>1164</BeginOffset><EndOffset>1191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi alır almaz döndüm ve kendi ayağımla karakola gittim" dedi</Text><BeginOffset>1193</BeginOffset><EndOffset>1257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>alır almaz</Text><BeginOffset>1200</BeginOffset><EndOffset>1210</EndOffset></Span></Conn>
    <Arg1><Span><Text>döndüm</Text><BeginOffset>1211</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi alır almaz</Text><BeginOffset>1193</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1218</BeginOffset><EndOffset>1220</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haberi alır almaz döndüm</Text><BeginOffset>1193</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi ayağımla karakola gittim</Text><BeginOffset>1221</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1277</BeginOffset><EndOffset>1280</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tutuklu sanıklardan müteahhit R.K., otuz yıllık meslek hayatında tek bir iş kazası yaşamadığını belirterek, "Ben mühendis değilim. Parayı bulurum, malzemeyi alırım, gerisine karışmam. Bana iskelenin zayıf olduğunu söyleselerdi işi o dakika durdururdum. Olay günü şehir dışındaydım. Haberi alır almaz döndüm ve kendi ayağımla karakola gittim" dedi</Text><BeginOffset>911</BeginOffset><EndOffset>1257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şantiye şefi T.A</Text><BeginOffset>1259</BeginOffset><EndOffset>1275</EndOffset></Span><Span><Text>müteahhidin doğruyu söylemediğini ileri sürdü</Text><BeginOffset>1281</BeginOffset><EndOffset>1326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şantiye şefi T.A. ise müteahhidin doğruyu söylemediğini ileri sürdü</Text><BeginOffset>1259</BeginOffset><EndOffset>1326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazadan dört gün önce dikmelerdeki eğilmeyi fark ettiğini ve durumu yazılı olarak şirkete bildirdiğini anlatan T.A., şunları kaydetti</Text><BeginOffset>1328</BeginOffset><EndOffset>1461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1386</BeginOffset><EndOffset>1388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kazadan dört gün önce dikmelerdeki eğilmeyi fark ettiğini</Text><BeginOffset>1328</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durumu yazılı olarak şirkete bildirdiğini</Text><BeginOffset>1389</BeginOffset><EndOffset>1430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kazadan dört gün önce dikmelerdeki eğilmeyi fark ettiğini ve durumu yazılı olarak şirkete bildirdiğini anlatan T.A., şunları kaydetti</Text><BeginOffset>1328</BeginOffset><EndOffset>1461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fotoğrafları çekip kendisine gönderdim</Text><BeginOffset>1464</BeginOffset><EndOffset>1502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çekip</Text><BeginOffset>1477</BeginOffset><EndOffset>1482</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendisine gönderdim</Text><BeginOffset>1483</BeginOffset><EndOffset>1502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fotoğrafları çekip</Text><BeginOffset>1464</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Fotoğrafları çekip kendisine gönderdim</Text><BeginOffset>1464</BeginOffset><EndOffset>1502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni malzeme yollayacağına beni işten atmakla tehdit etti</Text><BeginOffset>1504</BeginOffset><EndOffset>1561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yollayacağına</Text><BeginOffset>1517</BeginOffset><EndOffset>1530</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni işten atmakla tehdit etti</Text><BeginOffset>1531</BeginOffset><EndOffset>1561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni malzeme yollayacağına</Text><BeginOffset>1504</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yeni malzeme yollayacağına beni işten atmakla tehdit etti</Text><BeginOffset>1504</BeginOffset><EndOffset>1561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yurdun eylüle yetişmesi gerekiyormuş</Text><BeginOffset>1563</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yeni malzeme yollayacağına beni işten atmakla tehdit etti. Yurdun eylüle yetişmesi gerekiyormuş</Text><BeginOffset>1504</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün istifa etmeliydim, edemedim</Text><BeginOffset>1601</BeginOffset><EndOffset>1634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O gün istifa etmeliydim</Text><BeginOffset>1601</BeginOffset><EndOffset>1624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>edemedim</Text><BeginOffset>1626</BeginOffset><EndOffset>1634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1636</BeginOffset><EndOffset>1641</EndOffset></Span></Conn>
    <Arg1><Span><Text>edemedim</Text><BeginOffset>1626</BeginOffset><EndOffset>1634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki çocuğum ve ödenecek bir ev kredim vardı</Text><BeginOffset>1642</BeginOffset><EndOffset>1685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü iki çocuğum ve ödenecek bir ev kredim vardı</Text><BeginOffset>1636</BeginOffset><EndOffset>1685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir aydır her gece o üç insanın yüzünü görüyorum</Text><BeginOffset>1687</BeginOffset><EndOffset>1738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>On bir aydır her gece o üç insanın yüzünü görüyorum</Text><BeginOffset>1687</BeginOffset><EndOffset>1738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tutuksuz yargılanan yapı denetim görevlisi M.E. de suçlamaları kabul etmedi</Text><BeginOffset>1741</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Şantiye şefi T.A. ise müteahhidin doğruyu söylemediğini ileri sürdü</Text><BeginOffset>1259</BeginOffset><EndOffset>1326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tutuksuz yargılanan yapı denetim görevlisi M.E. de suçlamaları kabul etmedi</Text><BeginOffset>1741</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tutuksuz yargılanan yapı denetim görevlisi M.E. de suçlamaları kabul etmedi</Text><BeginOffset>1741</BeginOffset><EndOffset>1816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı dönemde kırktan fazla inşaattan sorumlu olduğunu dile getiren sanık, döküm saatinin kendisine haber verilmediğini savundu</Text><BeginOffset>1818</BeginOffset><EndOffset>1944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Aynı dönemde kırktan fazla inşaattan sorumlu olduğunu dile getiren sanık, döküm saatinin kendisine haber verilmediğini savundu</Text><BeginOffset>1818</BeginOffset><EndOffset>1944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahkeme başkanının kontrol tutanağındaki imzayı göstermesi üzerine M.E., tutanakları ay başında topluca imzaladığını söyledi</Text><BeginOffset>1946</BeginOffset><EndOffset>2070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>2005</BeginOffset><EndOffset>2012</EndOffset></Span></Conn>
    <Arg1><Span><Text>M.E., tutanakları ay başında topluca imzaladığını söyledi</Text><BeginOffset>2013</BeginOffset><EndOffset>2070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahkeme başkanının kontrol tutanağındaki imzayı göstermesi</Text><BeginOffset>1946</BeginOffset><EndOffset>2004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sözler</Text><BeginOffset>2072</BeginOffset><EndOffset>2081</EndOffset></Span><Span><Text>yol açtı</Text><BeginOffset>2111</BeginOffset><EndOffset>2119</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mahkeme başkanının kontrol tutanağındaki imzayı göstermesi üzerine M.E., tutanakları ay başında topluca imzaladığını söyledi</Text><BeginOffset>1946</BeginOffset><EndOffset>2070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sözler izleyici sıralarında tepkiye yol açtı</Text><BeginOffset>2072</BeginOffset><EndOffset>2119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bu sözler izleyici sıralarında tepkiye yol açtı</Text><BeginOffset>2072</BeginOffset><EndOffset>2119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadın ayağa kalkarak sanıklara doğru yürümek isteyince araya jandarma girdi</Text><BeginOffset>2121</BeginOffset><EndOffset>2200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kalkarak</Text><BeginOffset>2137</BeginOffset><EndOffset>2145</EndOffset></Span></Conn>
    <Arg1><Span><Text>sanıklara doğru yürümek isteyince</Text><BeginOffset>2146</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayağa kalkarak</Text><BeginOffset>2131</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>isteyince</Text><BeginOffset>2170</BeginOffset><EndOffset>2179</EndOffset></Span></Conn>
    <Arg1><Span><Text>araya jandarma girdi</Text><BeginOffset>2180</BeginOffset><EndOffset>2200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadın ayağa kalkarak sanıklara doğru yürümek isteyince</Text><BeginOffset>2121</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bir kadın ayağa kalkarak sanıklara doğru yürümek isteyince araya jandarma girdi</Text><BeginOffset>2121</BeginOffset><EndOffset>2200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duruşmaya yarım saat ara verildi</Text><BeginOffset>2202</BeginOffset><EndOffset>2234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Duruşmaya yarım saat ara verildi</Text><BeginOffset>2202</BeginOffset><EndOffset>2234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğleden sonraki oturumda, enkazdan yaralı olarak çıkarılan kalıp ustası Cemal Dursun tanık sıfatıyla dinlendi</Text><BeginOffset>2236</BeginOffset><EndOffset>2345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öğleden sonraki oturumda, enkazdan yaralı olarak çıkarılan kalıp ustası Cemal Dursun tanık sıfatıyla dinlendi</Text><BeginOffset>2236</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koltuk değnekleriyle kürsüye gelen Dursun, sabahtan beri alt kattan çıtırtılar geldiğini vurgulayarak, "Üçüncü mikser boşaltılırken döşeme ayağımızın altından kaydı</Text><BeginOffset>2347</BeginOffset><EndOffset>2511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>vurgulayarak</Text><BeginOffset>2436</BeginOffset><EndOffset>2448</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü mikser boşaltılırken döşeme ayağımızın altından kaydı. Sanki biri halıyı çekti. Gözümü açtığımda belime kadar betonun içindeydim. Bize baret verdiler ama emniyet kemeri vermediler" diye konuştu</Text><BeginOffset>2451</BeginOffset><EndOffset>2651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabahtan beri alt kattan çıtırtılar geldiğini vurgulayarak</Text><BeginOffset>2390</BeginOffset><EndOffset>2448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>boşaltılırken</Text><BeginOffset>2465</BeginOffset><EndOffset>2478</EndOffset></Span></Conn>
    <Arg1><Span><Text>döşeme ayağımızın altından kaydı</Text><BeginOffset>2479</BeginOffset><EndOffset>2511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü mikser boşaltılırken</Text><BeginOffset>2451</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2513</BeginOffset><EndOffset>2518</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü mikser boşaltılırken döşeme ayağımızın altından kaydı</Text><BeginOffset>2451</BeginOffset><EndOffset>2511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biri halıyı çekti</Text><BeginOffset>2519</BeginOffset><EndOffset>2536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üçüncü mikser boşaltılırken döşeme ayağımızın altından kaydı. Sanki biri halıyı çekti</Text><BeginOffset>2451</BeginOffset><EndOffset>2536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözümü açtığımda belime kadar betonun içindeydim</Text><BeginOffset>2538</BeginOffset><EndOffset>2586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>açtığımda</Text><BeginOffset>2545</BeginOffset><EndOffset>2554</EndOffset></Span></Conn>
    <Arg1><Span><Text>belime kadar betonun içindeydim</Text><BeginOffset>2555</BeginOffset><EndOffset>2586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözümü açtığımda</Text><BeginOffset>2538</BeginOffset><EndOffset>2554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gözümü açtığımda belime kadar betonun içindeydim</Text><BeginOffset>2538</BeginOffset><EndOffset>2586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize baret verdiler ama emniyet kemeri vermediler" diye konuştu</Text><BeginOffset>2588</BeginOffset><EndOffset>2651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2608</BeginOffset><EndOffset>2611</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize baret verdiler</Text><BeginOffset>2588</BeginOffset><EndOffset>2607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>emniyet kemeri vermediler" diye konuştu</Text><BeginOffset>2612</BeginOffset><EndOffset>2651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bize baret verdiler ama emniyet kemeri vermediler" diye konuştu</Text><BeginOffset>2588</BeginOffset><EndOffset>2651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazada 22 yaşındaki oğlunu kaybeden Saniye Erbil, şirketin şikâyetten vazgeçsinler diye ailelere para teklif ettiğini iddia etti</Text><BeginOffset>2653</BeginOffset><EndOffset>2781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2736</BeginOffset><EndOffset>2740</EndOffset></Span></Conn>
    <Arg1><Span><Text>ailelere para teklif ettiğini</Text><BeginOffset>2741</BeginOffset><EndOffset>2770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şikâyetten vazgeçsinler</Text><BeginOffset>2712</BeginOffset><EndOffset>2735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kazada 22 yaşındaki oğlunu kaybeden Saniye Erbil, şirketin şikâyetten vazgeçsinler diye ailelere para teklif ettiğini iddia etti</Text><BeginOffset>2653</BeginOffset><EndOffset>2781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erbil'in oğlu inşaatta yalnızca dokuz gündür çalışıyordu</Text><BeginOffset>2783</BeginOffset><EndOffset>2839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Erbil'in oğlu inşaatta yalnızca dokuz gündür çalışıyordu</Text><BeginOffset>2783</BeginOffset><EndOffset>2839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanık avukatları, dosyadaki bilirkişi raporunun numune alınmaksızın hazırlandığını öne sürerek müvekkillerinin tahliyesini istedi</Text><BeginOffset>2841</BeginOffset><EndOffset>2970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alınmaksızın</Text><BeginOffset>2896</BeginOffset><EndOffset>2908</EndOffset></Span></Conn>
    <Arg1><Span><Text>hazırlandığını</Text><BeginOffset>2909</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>numune alınmaksızın</Text><BeginOffset>2889</BeginOffset><EndOffset>2908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sürerek</Text><BeginOffset>2928</BeginOffset><EndOffset>2935</EndOffset></Span></Conn>
    <Arg1><Span><Text>müvekkillerinin tahliyesini istedi</Text><BeginOffset>2936</BeginOffset><EndOffset>2970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dosyadaki bilirkişi raporunun numune alınmaksızın hazırlandığını öne sürerek</Text><BeginOffset>2859</BeginOffset><EndOffset>2935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Sanık avukatları, dosyadaki bilirkişi raporunun numune alınmaksızın hazırlandığını öne sürerek müvekkillerinin tahliyesini istedi</Text><BeginOffset>2841</BeginOffset><EndOffset>2970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cumhuriyet savcısı, delillerin henüz tam olarak toplanmadığı gerekçesiyle talebe karşı çıktı</Text><BeginOffset>2972</BeginOffset><EndOffset>3064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Cumhuriyet savcısı, delillerin henüz tam olarak toplanmadığı gerekçesiyle talebe karşı çıktı</Text><BeginOffset>2972</BeginOffset><EndOffset>3064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahkeme heyeti, iki sanığın tutukluluk halinin devamına karar vererek duruşmayı 14 Mayıs'a erteledi</Text><BeginOffset>3066</BeginOffset><EndOffset>3165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>vererek</Text><BeginOffset>3128</BeginOffset><EndOffset>3135</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruşmayı 14 Mayıs'a erteledi</Text><BeginOffset>3136</BeginOffset><EndOffset>3165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki sanığın tutukluluk halinin devamına karar vererek</Text><BeginOffset>3082</BeginOffset><EndOffset>3135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ayrıca</Text><BeginOffset>3173</BeginOffset><EndOffset>3179</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mahkeme heyeti, iki sanığın tutukluluk halinin devamına karar vererek duruşmayı 14 Mayıs'a erteledi</Text><BeginOffset>3066</BeginOffset><EndOffset>3165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Heyet</Text><BeginOffset>3167</BeginOffset><EndOffset>3172</EndOffset></Span><Span><Text>silindiği öne sürülen mesajların incelenmesi için müteahhidin telefonunun kriminal laboratuvara gönderilmesine hükmetti</Text><BeginOffset>3181</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3226</BeginOffset><EndOffset>3230</EndOffset></Span></Conn>
    <Arg1><Span><Text>müteahhidin telefonunun kriminal laboratuvara gönderilmesine hükmetti</Text><BeginOffset>3231</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>silindiği öne sürülen mesajların incelenmesi</Text><BeginOffset>3181</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Heyet ayrıca, silindiği öne sürülen mesajların incelenmesi için müteahhidin telefonunun kriminal laboratuvara gönderilmesine hükmetti</Text><BeginOffset>3167</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye görevlileri hakkındaki soruşturma ayrı bir dosya üzerinden yürütülüyor</Text><BeginOffset>3302</BeginOffset><EndOffset>3381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belediye görevlileri hakkındaki soruşturma ayrı bir dosya üzerinden yürütülüyor</Text><BeginOffset>3302</BeginOffset><EndOffset>3381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duruşmanın ardından adliye önünde toplanan aileler ve sendika üyeleri, ölen işçilerin fotoğraflarını taşıyarak kent meydanına kadar yürüdü</Text><BeginOffset>3383</BeginOffset><EndOffset>3521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>taşıyarak</Text><BeginOffset>3484</BeginOffset><EndOffset>3493</EndOffset></Span></Conn>
    <Arg1><Span><Text>kent meydanına kadar yürüdü</Text><BeginOffset>3494</BeginOffset><EndOffset>3521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölen işçilerin fotoğraflarını taşıyarak</Text><BeginOffset>3454</BeginOffset><EndOffset>3493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Duruşmanın ardından adliye önünde toplanan aileler ve sendika üyeleri, ölen işçilerin fotoğraflarını taşıyarak kent meydanına kadar yürüdü</Text><BeginOffset>3383</BeginOffset><EndOffset>3521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Grup adına açıklama yapan avukat Derya Sönmezer, ruhsata aykırı kata aylarca göz yuman kamu görevlilerinin sanık sandalyesinde bulunmadığı bir yargılamanın eksik kalacağını ifade etti</Text><BeginOffset>3523</BeginOffset><EndOffset>3706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Grup adına açıklama yapan avukat Derya Sönmezer, ruhsata aykırı kata aylarca göz yuman kamu görevlilerinin sanık sandalyesinde bulunmadığı bir yargılamanın eksik kalacağını ifade etti</Text><BeginOffset>3523</BeginOffset><EndOffset>3706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sönmezer, iki dosyanın birleştirilmesi yönündeki taleplerini bir sonraki celsede yineleyeceklerini bildirdi</Text><BeginOffset>3708</BeginOffset><EndOffset>3815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Sönmezer, iki dosyanın birleştirilmesi yönündeki taleplerini bir sonraki celsede yineleyeceklerini bildirdi</Text><BeginOffset>3708</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık iki yüz kişilik grup, açıklamadan sonra olaysız dağıldı</Text><BeginOffset>3817</BeginOffset><EndOffset>3881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yaklaşık iki yüz kişilik grup, açıklamadan sonra olaysız dağıldı</Text><BeginOffset>3817</BeginOffset><EndOffset>3881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yüz öğrenci kapasiteli olarak planlanan yurdun inşaatı, kazanın yaşandığı günden bu yana mühürlü bulunuyor</Text><BeginOffset>3883</BeginOffset><EndOffset>3994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altı yüz öğrenci kapasiteli olarak planlanan yurdun inşaatı, kazanın yaşandığı günden bu yana mühürlü bulunuyor</Text><BeginOffset>3883</BeginOffset><EndOffset>3994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım kalan binanın yıkımı için mahkemenin yapacağı keşif bekleniyor</Text><BeginOffset>3996</BeginOffset><EndOffset>4064</EndOffset></Span></Arg2>
  </Relation>
</Document>
