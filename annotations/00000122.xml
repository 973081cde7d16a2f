<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>113</BeginOffset><EndOffset>115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün size hayatınızda tanışacağınız en tembel canlıları tanıtmak istiyorum</Text><BeginOffset>36</BeginOffset><EndOffset>111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu evinde iki ergen olan biri olarak söylüyorum</Text><BeginOffset>116</BeginOffset><EndOffset>165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün size hayatınızda tanışacağınız en tembel canlıları tanıtmak istiyorum. Ve bunu evinde iki ergen olan biri olarak söylüyorum</Text><BeginOffset>36</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlarla tanışmak için önce bir madenin asansörüne binmeniz gerekiyor</Text><BeginOffset>180</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>197</BeginOffset><EndOffset>201</EndOffset></Span></Conn>
    <Arg1><Span><Text>önce bir madenin asansörüne binmeniz gerekiyor</Text><BeginOffset>202</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlarla tanışmak</Text><BeginOffset>180</BeginOffset><EndOffset>196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>önce bir madenin asansörüne binmeniz gerekiyor</Text><BeginOffset>202</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı kapanıyor ve dört dakika boyunca karanlığın içine düşüyorsunuz</Text><BeginOffset>250</BeginOffset><EndOffset>317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>265</BeginOffset><EndOffset>267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapı kapanıyor</Text><BeginOffset>250</BeginOffset><EndOffset>264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört dakika boyunca karanlığın içine düşüyorsunuz</Text><BeginOffset>268</BeginOffset><EndOffset>317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>dört dakika boyunca karanlığın içine düşüyorsunuz</Text><BeginOffset>268</BeginOffset><EndOffset>317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulaklarınız tıkanıyor</Text><BeginOffset>319</BeginOffset><EndOffset>341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kulaklarınız tıkanıyor</Text><BeginOffset>319</BeginOffset><EndOffset>341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşağı indikçe hava ısınıyor</Text><BeginOffset>343</BeginOffset><EndOffset>370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>indikçe</Text><BeginOffset>349</BeginOffset><EndOffset>356</EndOffset></Span></Conn>
    <Arg1><Span><Text>hava ısınıyor</Text><BeginOffset>357</BeginOffset><EndOffset>370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşağı indikçe</Text><BeginOffset>343</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>372</BeginOffset><EndOffset>377</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapı kapanıyor ve dört dakika boyunca karanlığın içine düşüyorsunuz. Kulaklarınız tıkanıyor. Aşağı indikçe hava ısınıyor</Text><BeginOffset>250</BeginOffset><EndOffset>370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir saat kadar yürüyorsunuz ve tünelin sonunda, kayadaki bir delikten damlayan suya varıyorsunuz</Text><BeginOffset>378</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>406</BeginOffset><EndOffset>408</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir saat kadar yürüyorsunuz</Text><BeginOffset>378</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tünelin sonunda, kayadaki bir delikten damlayan suya varıyorsunuz</Text><BeginOffset>409</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>tünelin sonunda, kayadaki bir delikten damlayan suya varıyorsunuz</Text><BeginOffset>409</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çürük yumurta gibi kokuyor</Text><BeginOffset>476</BeginOffset><EndOffset>502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çürük yumurta gibi kokuyor</Text><BeginOffset>476</BeginOffset><EndOffset>502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O su gökyüzünü en son gördüğünde ortada henüz insan diye bir şey yoktu</Text><BeginOffset>504</BeginOffset><EndOffset>574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğünde</Text><BeginOffset>526</BeginOffset><EndOffset>536</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortada henüz insan diye bir şey yoktu</Text><BeginOffset>537</BeginOffset><EndOffset>574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O su gökyüzünü en son gördüğünde</Text><BeginOffset>504</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O su gökyüzünü en son gördüğünde ortada henüz insan diye bir şey yoktu</Text><BeginOffset>504</BeginOffset><EndOffset>574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulda bana bütün yaşamın Güneş'e bağlı olduğu öğretilmişti</Text><BeginOffset>576</BeginOffset><EndOffset>635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Okulda bana bütün yaşamın Güneş'e bağlı olduğu öğretilmişti</Text><BeginOffset>576</BeginOffset><EndOffset>635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bitkiler ışığı yer, inekler bitkileri yer, biz de inekleri yeriz</Text><BeginOffset>637</BeginOffset><EndOffset>701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bitkiler ışığı yer</Text><BeginOffset>637</BeginOffset><EndOffset>655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>inekler bitkileri yer</Text><BeginOffset>657</BeginOffset><EndOffset>678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>684</BeginOffset><EndOffset>686</EndOffset></Span></Conn>
    <Arg1><Span><Text>inekler bitkileri yer</Text><BeginOffset>657</BeginOffset><EndOffset>678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz</Text><BeginOffset>680</BeginOffset><EndOffset>683</EndOffset></Span><Span><Text>inekleri yeriz</Text><BeginOffset>687</BeginOffset><EndOffset>701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Bu mantığa göre</Text><BeginOffset>703</BeginOffset><EndOffset>718</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okulda bana bütün yaşamın Güneş'e bağlı olduğu öğretilmişti. Bitkiler ışığı yer, inekler bitkileri yer, biz de inekleri yeriz</Text><BeginOffset>576</BeginOffset><EndOffset>701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o suyun tamamen ölü olması gerekirdi</Text><BeginOffset>719</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>757</BeginOffset><EndOffset>760</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu mantığa göre o suyun tamamen ölü olması gerekirdi</Text><BeginOffset>703</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir damlasını mikroskobun altına koyarsanız şunu görürsünüz</Text><BeginOffset>761</BeginOffset><EndOffset>820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyarsanız</Text><BeginOffset>794</BeginOffset><EndOffset>804</EndOffset></Span></Conn>
    <Arg1><Span><Text>şunu görürsünüz</Text><BeginOffset>805</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir damlasını mikroskobun altına koyarsanız</Text><BeginOffset>761</BeginOffset><EndOffset>804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>şunu görürsünüz</Text><BeginOffset>805</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu küçük çubukların her biri canlı bir hücre</Text><BeginOffset>822</BeginOffset><EndOffset>866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>868</BeginOffset><EndOffset>875</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir damlasını mikroskobun altına koyarsanız şunu görürsünüz. Bu küçük çubukların her biri canlı bir hücre</Text><BeginOffset>761</BeginOffset><EndOffset>866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu maden özel bir yer değil</Text><BeginOffset>876</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bu maden özel bir yer değil</Text><BeginOffset>876</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nereyi delersek delelim onları buluyoruz</Text><BeginOffset>905</BeginOffset><EndOffset>945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>delersek delelim</Text><BeginOffset>912</BeginOffset><EndOffset>928</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları buluyoruz</Text><BeginOffset>929</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nereyi delersek delelim</Text><BeginOffset>905</BeginOffset><EndOffset>928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Nereyi delersek delelim onları buluyoruz</Text><BeginOffset>905</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıtaların altındalar, okyanus tabanının altındalar ve büyük ihtimalle şu anda koltuğunuzun altındalar</Text><BeginOffset>947</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kıtaların altındalar</Text><BeginOffset>947</BeginOffset><EndOffset>967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okyanus tabanının altındalar</Text><BeginOffset>969</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>998</BeginOffset><EndOffset>1000</EndOffset></Span></Conn>
    <Arg1><Span><Text>okyanus tabanının altındalar</Text><BeginOffset>969</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük ihtimalle şu anda koltuğunuzun altındalar</Text><BeginOffset>1001</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Kıtaların altındalar, okyanus tabanının altındalar ve büyük ihtimalle şu anda koltuğunuzun altındalar</Text><BeginOffset>947</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini bir teraziye koyabilseydik bütün insanlıktan kat kat ağır gelirlerdi</Text><BeginOffset>1050</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyabilseydik</Text><BeginOffset>1071</BeginOffset><EndOffset>1084</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün insanlıktan kat kat ağır gelirlerdi</Text><BeginOffset>1085</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini bir teraziye koyabilseydik</Text><BeginOffset>1050</BeginOffset><EndOffset>1084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepsini bir teraziye koyabilseydik bütün insanlıktan kat kat ağır gelirlerdi</Text><BeginOffset>1050</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki orada ne yiyorlar</Text><BeginOffset>1128</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1139</BeginOffset><EndOffset>1141</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kısa cevap, taş</Text><BeginOffset>1152</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki orada ne yiyorlar</Text><BeginOffset>1128</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kısa cevap, taş</Text><BeginOffset>1152</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayanın içinde çok az miktarda uranyum var. Bu atomlar bozunurken yakındaki su moleküllerini parçalıyor ve ortaya biraz hidrojen çıkıyor. Mikroplar da bu kırıntıları toplayarak geçiniyor</Text><BeginOffset>1169</BeginOffset><EndOffset>1355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kayanın içinde çok az miktarda uranyum var</Text><BeginOffset>1169</BeginOffset><EndOffset>1211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu atomlar bozunurken yakındaki su moleküllerini parçalıyor ve ortaya biraz hidrojen çıkıyor</Text><BeginOffset>1213</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bozunurken</Text><BeginOffset>1224</BeginOffset><EndOffset>1234</EndOffset></Span></Conn>
    <Arg1><Span><Text>yakındaki su moleküllerini parçalıyor</Text><BeginOffset>1235</BeginOffset><EndOffset>1272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bozunurken</Text><BeginOffset>1224</BeginOffset><EndOffset>1234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1273</BeginOffset><EndOffset>1275</EndOffset></Span></Conn>
    <Arg1><Span><Text>yakındaki su moleküllerini parçalıyor</Text><BeginOffset>1235</BeginOffset><EndOffset>1272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortaya biraz hidrojen çıkıyor</Text><BeginOffset>1276</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>yakındaki su moleküllerini parçalıyor</Text><BeginOffset>1235</BeginOffset><EndOffset>1272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortaya biraz hidrojen çıkıyor</Text><BeginOffset>1276</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1317</BeginOffset><EndOffset>1319</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu atomlar bozunurken yakındaki su moleküllerini parçalıyor ve ortaya biraz hidrojen çıkıyor</Text><BeginOffset>1213</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mikroplar</Text><BeginOffset>1307</BeginOffset><EndOffset>1316</EndOffset></Span><Span><Text>bu kırıntıları toplayarak geçiniyor</Text><BeginOffset>1320</BeginOffset><EndOffset>1355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>toplayarak</Text><BeginOffset>1335</BeginOffset><EndOffset>1345</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçiniyor</Text><BeginOffset>1346</BeginOffset><EndOffset>1355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kırıntıları toplayarak</Text><BeginOffset>1320</BeginOffset><EndOffset>1345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1357</BeginOffset><EndOffset>1360</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mikroplar da bu kırıntıları toplayarak geçiniyor</Text><BeginOffset>1307</BeginOffset><EndOffset>1355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne kadar küçük kırıntılardan bahsettiğimi anlamanızı istiyorum</Text><BeginOffset>1361</BeginOffset><EndOffset>1423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ne kadar küçük kırıntılardan bahsettiğimi anlamanızı istiyorum</Text><BeginOffset>1361</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bağırsağınızdaki bir bakteri her gün ziyafete oturuyorsa, bunlar yüzyılda bir bisküvi buluyor</Text><BeginOffset>1425</BeginOffset><EndOffset>1518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>oturuyorsa</Text><BeginOffset>1471</BeginOffset><EndOffset>1481</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunlar yüzyılda bir bisküvi buluyor</Text><BeginOffset>1483</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bağırsağınızdaki bir bakteri her gün ziyafete oturuyorsa</Text><BeginOffset>1425</BeginOffset><EndOffset>1481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bunlar yüzyılda bir bisküvi buluyor</Text><BeginOffset>1483</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, büyümeye yetmeyecek kadar az</Text><BeginOffset>1520</BeginOffset><EndOffset>1552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1544</BeginOffset><EndOffset>1549</EndOffset></Span></Conn>
    <Arg1><Span><Text>az</Text><BeginOffset>1550</BeginOffset><EndOffset>1552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyümeye yetmeyecek</Text><BeginOffset>1524</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu, büyümeye yetmeyecek kadar az</Text><BeginOffset>1520</BeginOffset><EndOffset>1552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ellerine geçen her şeyi, kırılan parçalarını onarmak için harcıyorlar</Text><BeginOffset>1554</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1607</BeginOffset><EndOffset>1611</EndOffset></Span></Conn>
    <Arg1><Span><Text>harcıyorlar</Text><BeginOffset>1612</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ellerine geçen her şeyi, kırılan parçalarını onarmak</Text><BeginOffset>1554</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1625</BeginOffset><EndOffset>1629</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ellerine geçen her şeyi, kırılan parçalarını onarmak için harcıyorlar</Text><BeginOffset>1554</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yere gitmeyen bir arabanın bakımını sonsuza dek yapıyorlar</Text><BeginOffset>1630</BeginOffset><EndOffset>1695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>hiçbir yere gitmeyen bir arabanın bakımını sonsuza dek yapıyorlar</Text><BeginOffset>1630</BeginOffset><EndOffset>1695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu zor yoldan öğrendim</Text><BeginOffset>1697</BeginOffset><EndOffset>1725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben bunu zor yoldan öğrendim</Text><BeginOffset>1697</BeginOffset><EndOffset>1725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktora tezimin konusu onları laboratuvarda çoğaltmaktı</Text><BeginOffset>1727</BeginOffset><EndOffset>1782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Doktora tezimin konusu onları laboratuvarda çoğaltmaktı</Text><BeginOffset>1727</BeginOffset><EndOffset>1782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Normal bir bakteriyi akşam bir kaba koyarsınız, sabah milyonlarcası sizi bekler</Text><BeginOffset>1784</BeginOffset><EndOffset>1863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Normal bir bakteriyi akşam bir kaba koyarsınız</Text><BeginOffset>1784</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah milyonlarcası sizi bekler</Text><BeginOffset>1832</BeginOffset><EndOffset>1863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1869</BeginOffset><EndOffset>1871</EndOffset></Span></Conn>
    <Arg1><Span><Text>Normal bir bakteriyi akşam bir kaba koyarsınız, sabah milyonlarcası sizi bekler</Text><BeginOffset>1784</BeginOffset><EndOffset>1863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1865</BeginOffset><EndOffset>1868</EndOffset></Span><Span><Text>benimkilere şeker, vitamin, aklıma gelen her güzel şeyi verdim</Text><BeginOffset>1872</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben de benimkilere şeker, vitamin, aklıma gelen her güzel şeyi verdim</Text><BeginOffset>1865</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi öldü</Text><BeginOffset>1936</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1948</BeginOffset><EndOffset>1955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi öldü</Text><BeginOffset>1936</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları iyilikle zehirlemiştim</Text><BeginOffset>1956</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Hepsi öldü. Aslında onları iyilikle zehirlemiştim</Text><BeginOffset>1936</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci denemede şişelere sadece kaya tozu ve madenden gelen suyu koyup bekledim</Text><BeginOffset>1987</BeginOffset><EndOffset>2066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>koyup</Text><BeginOffset>2052</BeginOffset><EndOffset>2057</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekledim</Text><BeginOffset>2058</BeginOffset><EndOffset>2066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci denemede şişelere sadece kaya tozu ve madenden gelen suyu koyup</Text><BeginOffset>1987</BeginOffset><EndOffset>2057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İkinci denemede şişelere sadece kaya tozu ve madenden gelen suyu koyup bekledim</Text><BeginOffset>1987</BeginOffset><EndOffset>2066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıl geçti</Text><BeginOffset>2068</BeginOffset><EndOffset>2081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Bir yıl geçti</Text><BeginOffset>2068</BeginOffset><EndOffset>2081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarım makaleler yayımlarken ben her pazartesi berrak bir şişeye bakıp deftere "değişiklik yok" yazıyordum</Text><BeginOffset>2083</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>yayımlarken</Text><BeginOffset>2106</BeginOffset><EndOffset>2117</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben her pazartesi berrak bir şişeye bakıp deftere "değişiklik yok" yazıyordum</Text><BeginOffset>2118</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarım makaleler yayımlarken</Text><BeginOffset>2083</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>2154</BeginOffset><EndOffset>2159</EndOffset></Span></Conn>
    <Arg1><Span><Text>deftere "değişiklik yok" yazıyordum</Text><BeginOffset>2160</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her pazartesi berrak bir şişeye bakıp</Text><BeginOffset>2122</BeginOffset><EndOffset>2159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Arkadaşlarım makaleler yayımlarken ben her pazartesi berrak bir şişeye bakıp deftere "değişiklik yok" yazıyordum</Text><BeginOffset>2083</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü yılın sonunda danışmanım, hukuk fakültesini hiç düşünüp düşünmediğimi sordu</Text><BeginOffset>2197</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>O zaman</Text><BeginOffset>2294</BeginOffset><EndOffset>2301</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü yılın sonunda danışmanım, hukuk fakültesini hiç düşünüp düşünmediğimi sordu</Text><BeginOffset>2197</BeginOffset><EndOffset>2279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlış soruyu sorduğumu fark ettim</Text><BeginOffset>2302</BeginOffset><EndOffset>2336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>yanlış soruyu sorduğumu fark ettim</Text><BeginOffset>2302</BeginOffset><EndOffset>2336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğalmalarını bekliyordum, çünkü benim için canlı olmak bu demekti</Text><BeginOffset>2338</BeginOffset><EndOffset>2404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2365</BeginOffset><EndOffset>2370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğalmalarını bekliyordum</Text><BeginOffset>2338</BeginOffset><EndOffset>2363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim için canlı olmak bu demekti</Text><BeginOffset>2371</BeginOffset><EndOffset>2404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2406</BeginOffset><EndOffset>2410</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğalmalarını bekliyordum, çünkü benim için canlı olmak bu demekti</Text><BeginOffset>2338</BeginOffset><EndOffset>2404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece yemek yiyip yemediklerini sorabilirdim</Text><BeginOffset>2411</BeginOffset><EndOffset>2456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>sadece yemek yiyip yemediklerini sorabilirdim</Text><BeginOffset>2411</BeginOffset><EndOffset>2456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suya, sonradan izini sürebileyim diye biraz ağır karbon kattım</Text><BeginOffset>2458</BeginOffset><EndOffset>2520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2491</BeginOffset><EndOffset>2495</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz ağır karbon kattım</Text><BeginOffset>2496</BeginOffset><EndOffset>2520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suya, sonradan izini sürebileyim</Text><BeginOffset>2458</BeginOffset><EndOffset>2490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Altı ay sonra</Text><BeginOffset>2522</BeginOffset><EndOffset>2535</EndOffset></Span></Conn>
    <Arg1><Span><Text>Suya, sonradan izini sürebileyim diye biraz ağır karbon kattım</Text><BeginOffset>2458</BeginOffset><EndOffset>2520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hücreleri tek tek tarttık</Text><BeginOffset>2536</BeginOffset><EndOffset>2561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2562</BeginOffset><EndOffset>2564</EndOffset></Span></Conn>
    <Arg1><Span><Text>hücreleri tek tek tarttık</Text><BeginOffset>2536</BeginOffset><EndOffset>2561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dörtte üçü o karbondan bir lokma almıştı</Text><BeginOffset>2565</BeginOffset><EndOffset>2605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>dörtte üçü o karbondan bir lokma almıştı</Text><BeginOffset>2565</BeginOffset><EndOffset>2605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunca zamandır gayet meşgullermiş</Text><BeginOffset>2607</BeginOffset><EndOffset>2640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnızca</Text><BeginOffset>2642</BeginOffset><EndOffset>2650</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunca zamandır gayet meşgullermiş</Text><BeginOffset>2607</BeginOffset><EndOffset>2640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim takvimime uymuyorlarmış</Text><BeginOffset>2651</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>benim takvimime uymuyorlarmış</Text><BeginOffset>2651</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesabımıza göre bir tanesinin ikiye bölünmesi yaklaşık bin yıl sürüyor</Text><BeginOffset>2682</BeginOffset><EndOffset>2752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hesabımıza göre bir tanesinin ikiye bölünmesi yaklaşık bin yıl sürüyor</Text><BeginOffset>2682</BeginOffset><EndOffset>2752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mayıs sineğinin bir meşe ağacı üzerine tez yazdığını düşünün</Text><BeginOffset>2754</BeginOffset><EndOffset>2818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir mayıs sineğinin bir meşe ağacı üzerine tez yazdığını düşünün</Text><BeginOffset>2754</BeginOffset><EndOffset>2818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün ömrü boyunca onu izler ve hiçbir şey yapmadığı sonucuna varır</Text><BeginOffset>2820</BeginOffset><EndOffset>2887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2849</BeginOffset><EndOffset>2851</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün ömrü boyunca onu izler</Text><BeginOffset>2820</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey yapmadığı sonucuna varır</Text><BeginOffset>2852</BeginOffset><EndOffset>2887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>2889</BeginOffset><EndOffset>2893</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir mayıs sineğinin bir meşe ağacı üzerine tez yazdığını düşünün. Bütün ömrü boyunca onu izler ve hiçbir şey yapmadığı sonucuna varır</Text><BeginOffset>2754</BeginOffset><EndOffset>2887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sinek bendim</Text><BeginOffset>2894</BeginOffset><EndOffset>2908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte o sinek bendim</Text><BeginOffset>2889</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu neden umursamalısınız</Text><BeginOffset>2910</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2915</BeginOffset><EndOffset>2920</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sebep oldukça pratik</Text><BeginOffset>2938</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu neden umursamalısınız</Text><BeginOffset>2910</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir sebep oldukça pratik</Text><BeginOffset>2938</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nükleer atıklarımızı yerin altına gömmeyi planlıyoruz ve bunu yaparken orayı boş bir bodrum sanıyoruz</Text><BeginOffset>2964</BeginOffset><EndOffset>3065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3018</BeginOffset><EndOffset>3020</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nükleer atıklarımızı yerin altına gömmeyi planlıyoruz</Text><BeginOffset>2964</BeginOffset><EndOffset>3017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu yaparken orayı boş bir bodrum sanıyoruz</Text><BeginOffset>3021</BeginOffset><EndOffset>3065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaparken</Text><BeginOffset>3026</BeginOffset><EndOffset>3034</EndOffset></Span></Conn>
    <Arg1><Span><Text>orayı boş bir bodrum sanıyoruz</Text><BeginOffset>3035</BeginOffset><EndOffset>3065</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu yaparken</Text><BeginOffset>3021</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>3067</BeginOffset><EndOffset>3074</EndOffset></Span></Conn>
    <Arg1><Span><Text>orayı boş bir bodrum sanıyoruz</Text><BeginOffset>3035</BeginOffset><EndOffset>3065</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada kiracılar var ve bazıları metali çürütebiliyor</Text><BeginOffset>3075</BeginOffset><EndOffset>3127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3095</BeginOffset><EndOffset>3097</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada kiracılar var</Text><BeginOffset>3075</BeginOffset><EndOffset>3094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları metali çürütebiliyor</Text><BeginOffset>3098</BeginOffset><EndOffset>3127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>orada kiracılar var ve bazıları metali çürütebiliyor</Text><BeginOffset>3075</BeginOffset><EndOffset>3127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz bin yıl bize sonsuzluk gibi gelse de onlar için yalnızca yüz kuşak</Text><BeginOffset>3129</BeginOffset><EndOffset>3199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>gelse de</Text><BeginOffset>3161</BeginOffset><EndOffset>3169</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlar için yalnızca yüz kuşak</Text><BeginOffset>3170</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bize sonsuzluk gibi gelse</Text><BeginOffset>3141</BeginOffset><EndOffset>3166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3213</BeginOffset><EndOffset>3216</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sebep oldukça pratik. Nükleer atıklarımızı yerin altına gömmeyi planlıyoruz ve bunu yaparken orayı boş bir bodrum sanıyoruz. Halbuki orada kiracılar var ve bazıları metali çürütebiliyor. Yüz bin yıl bize sonsuzluk gibi gelse de onlar için yalnızca yüz kuşak</Text><BeginOffset>2938</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğer sebep</Text><BeginOffset>3201</BeginOffset><EndOffset>3212</EndOffset></Span><Span><Text>geceleri beni uyanık tutuyor</Text><BeginOffset>3217</BeginOffset><EndOffset>3245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Diğer sebep ise geceleri beni uyanık tutuyor</Text><BeginOffset>3201</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mars'ın yüzeyi milyarlarca yıl önce donup kurudu. Fakat birkaç kilometre aşağıda hâlâ kaya, uranyum ve belki su var. Eğer orada bir zamanlar yaşam başladıysa, yukarıdaki dünyanın sona erdiğini hiç fark etmemiş olabilir</Text><BeginOffset>3247</BeginOffset><EndOffset>3465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>donup</Text><BeginOffset>3283</BeginOffset><EndOffset>3288</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurudu</Text><BeginOffset>3289</BeginOffset><EndOffset>3295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>milyarlarca yıl önce donup</Text><BeginOffset>3262</BeginOffset><EndOffset>3288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3297</BeginOffset><EndOffset>3302</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mars'ın yüzeyi milyarlarca yıl önce donup kurudu</Text><BeginOffset>3247</BeginOffset><EndOffset>3295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç kilometre aşağıda hâlâ kaya, uranyum ve belki su var</Text><BeginOffset>3303</BeginOffset><EndOffset>3362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>birkaç kilometre aşağıda hâlâ kaya, uranyum ve belki su var</Text><BeginOffset>3303</BeginOffset><EndOffset>3362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer orada bir zamanlar yaşam başladıysa, yukarıdaki dünyanın sona erdiğini hiç fark etmemiş olabilir</Text><BeginOffset>3364</BeginOffset><EndOffset>3465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>başladıysa</Text><BeginOffset>3394</BeginOffset><EndOffset>3404</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarıdaki dünyanın sona erdiğini hiç fark etmemiş olabilir</Text><BeginOffset>3406</BeginOffset><EndOffset>3465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer orada bir zamanlar yaşam başladıysa</Text><BeginOffset>3364</BeginOffset><EndOffset>3404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3467</BeginOffset><EndOffset>3469</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer orada bir zamanlar yaşam başladıysa, yukarıdaki dünyanın sona erdiğini hiç fark etmemiş olabilir</Text><BeginOffset>3364</BeginOffset><EndOffset>3465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz bir robot gönderip iki hafta boyunca bir şeyin kıpırdamasını beklersek, benim hatamı çok daha pahalıya tekrarlamış oluruz</Text><BeginOffset>3470</BeginOffset><EndOffset>3595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gönderip</Text><BeginOffset>3484</BeginOffset><EndOffset>3492</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki hafta boyunca bir şeyin kıpırdamasını beklersek</Text><BeginOffset>3493</BeginOffset><EndOffset>3544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir robot gönderip</Text><BeginOffset>3474</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>beklersek</Text><BeginOffset>3535</BeginOffset><EndOffset>3544</EndOffset></Span></Conn>
    <Arg1><Span><Text>benim hatamı çok daha pahalıya tekrarlamış oluruz</Text><BeginOffset>3546</BeginOffset><EndOffset>3595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir robot gönderip iki hafta boyunca bir şeyin kıpırdamasını beklersek</Text><BeginOffset>3474</BeginOffset><EndOffset>3544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>biz bir robot gönderip iki hafta boyunca bir şeyin kıpırdamasını beklersek, benim hatamı çok daha pahalıya tekrarlamış oluruz</Text><BeginOffset>3470</BeginOffset><EndOffset>3595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O şişeler hâlâ ofisimdeki bir dolapta duruyor</Text><BeginOffset>3597</BeginOffset><EndOffset>3642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O şişeler hâlâ ofisimdeki bir dolapta duruyor</Text><BeginOffset>3597</BeginOffset><EndOffset>3642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On yedi yıl oldu</Text><BeginOffset>3644</BeginOffset><EndOffset>3660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O şişeler hâlâ ofisimdeki bir dolapta duruyor. On yedi yıl oldu</Text><BeginOffset>3597</BeginOffset><EndOffset>3660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduğumda onları bir öğrencime bırakacağım, o da kendi öğrencisine bırakacak</Text><BeginOffset>3662</BeginOffset><EndOffset>3745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olduğumda</Text><BeginOffset>3669</BeginOffset><EndOffset>3678</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları bir öğrencime bırakacağım</Text><BeginOffset>3679</BeginOffset><EndOffset>3711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduğumda</Text><BeginOffset>3662</BeginOffset><EndOffset>3678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3715</BeginOffset><EndOffset>3717</EndOffset></Span></Conn>
    <Arg1><Span><Text>Emekli olduğumda onları bir öğrencime bırakacağım</Text><BeginOffset>3662</BeginOffset><EndOffset>3711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>3713</BeginOffset><EndOffset>3714</EndOffset></Span><Span><Text>kendi öğrencisine bırakacak</Text><BeginOffset>3718</BeginOffset><EndOffset>3745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Emekli olduğumda onları bir öğrencime bırakacağım, o da kendi öğrencisine bırakacak</Text><BeginOffset>3662</BeginOffset><EndOffset>3745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapağa, ilk bölünmenin beklendiği tarihi yazdım</Text><BeginOffset>3747</BeginOffset><EndOffset>3794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapağa, ilk bölünmenin beklendiği tarihi yazdım</Text><BeginOffset>3747</BeginOffset><EndOffset>3794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü bir gün geçirdiğim zaman dolabı açıp onlara bakıyorum</Text><BeginOffset>3796</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3820</BeginOffset><EndOffset>3825</EndOffset></Span></Conn>
    <Arg1><Span><Text>dolabı açıp onlara bakıyorum</Text><BeginOffset>3826</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü bir gün geçirdiğim</Text><BeginOffset>3796</BeginOffset><EndOffset>3819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açıp</Text><BeginOffset>3833</BeginOffset><EndOffset>3837</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara bakıyorum</Text><BeginOffset>3838</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dolabı açıp</Text><BeginOffset>3826</BeginOffset><EndOffset>3837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>onlara bakıyorum</Text><BeginOffset>3838</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey yapmıyor gibi görünüyorlar ama dağların aşınmasını izleyecek kadar uzun süredir buradalar</Text><BeginOffset>3856</BeginOffset><EndOffset>3956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3894</BeginOffset><EndOffset>3897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir şey yapmıyor gibi görünüyorlar</Text><BeginOffset>3856</BeginOffset><EndOffset>3893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dağların aşınmasını izleyecek kadar uzun süredir buradalar</Text><BeginOffset>3898</BeginOffset><EndOffset>3956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3928</BeginOffset><EndOffset>3933</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun süredir buradalar</Text><BeginOffset>3934</BeginOffset><EndOffset>3956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dağların aşınmasını izleyecek</Text><BeginOffset>3898</BeginOffset><EndOffset>3927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şey yapmıyor gibi görünüyorlar ama dağların aşınmasını izleyecek kadar uzun süredir buradalar</Text><BeginOffset>3856</BeginOffset><EndOffset>3956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki de acele eden sadece biziz</Text><BeginOffset>3958</BeginOffset><EndOffset>3990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belki de acele eden sadece biziz</Text><BeginOffset>3958</BeginOffset><EndOffset>3990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3992</BeginOffset><EndOffset>4007</EndOffset></Span></Arg2>
  </Relation>
</Document>
