<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Duisburg'a 1974 şubatında, annem ve iki kardeşimle birlikte, üç gün süren bir tren yolculuğunun sonunda vardık</Text><BeginOffset>18</BeginOffset><EndOffset>128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam beş yıldır oradaydı, ama çelik fabrikasının gürültüsünde öğrendiği Almanca otuz kelimeyi geçmiyordu</Text><BeginOffset>130</BeginOffset><EndOffset>235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>157</BeginOffset><EndOffset>160</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam beş yıldır oradaydı</Text><BeginOffset>130</BeginOffset><EndOffset>155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çelik fabrikasının gürültüsünde öğrendiği Almanca otuz kelimeyi geçmiyordu</Text><BeginOffset>161</BeginOffset><EndOffset>235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>ama çelik fabrikasının gürültüsünde öğrendiği Almanca otuz kelimeyi geçmiyordu</Text><BeginOffset>157</BeginOffset><EndOffset>235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların yarısı alet adı, kalanı da küfürdü</Text><BeginOffset>237</BeginOffset><EndOffset>280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>270</BeginOffset><EndOffset>272</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların yarısı alet adı</Text><BeginOffset>237</BeginOffset><EndOffset>261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalanı</Text><BeginOffset>263</BeginOffset><EndOffset>269</EndOffset></Span><Span><Text>küfürdü</Text><BeginOffset>273</BeginOffset><EndOffset>280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunların yarısı alet adı, kalanı da küfürdü</Text><BeginOffset>237</BeginOffset><EndOffset>280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sekiz yaşındaydım</Text><BeginOffset>282</BeginOffset><EndOffset>303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben sekiz yaşındaydım</Text><BeginOffset>282</BeginOffset><EndOffset>303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokakta oynaya oynaya bir yılda dili söktüm ve böylelikle, süt dişlerim daha tamamen dökülmeden ailenin dışişleri bakanı oldum</Text><BeginOffset>305</BeginOffset><EndOffset>431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>349</BeginOffset><EndOffset>351</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sokakta oynaya oynaya bir yılda dili söktüm</Text><BeginOffset>305</BeginOffset><EndOffset>348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylelikle, süt dişlerim daha tamamen dökülmeden ailenin dışişleri bakanı oldum</Text><BeginOffset>352</BeginOffset><EndOffset>431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylelikle</Text><BeginOffset>352</BeginOffset><EndOffset>362</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sokakta oynaya oynaya bir yılda dili söktüm</Text><BeginOffset>305</BeginOffset><EndOffset>348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>349</BeginOffset><EndOffset>351</EndOffset></Span><Span><Text>süt dişlerim daha tamamen dökülmeden ailenin dışişleri bakanı oldum</Text><BeginOffset>364</BeginOffset><EndOffset>431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dökülmeden</Text><BeginOffset>390</BeginOffset><EndOffset>400</EndOffset></Span></Conn>
    <Arg1><Span><Text>ailenin dışişleri bakanı oldum</Text><BeginOffset>401</BeginOffset><EndOffset>431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve böylelikle, süt dişlerim daha tamamen dökülmeden</Text><BeginOffset>349</BeginOffset><EndOffset>400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ailenin dışişleri bakanı oldum</Text><BeginOffset>401</BeginOffset><EndOffset>431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Posta kutusundan çıkan her kâğıt benim önüme konurdu</Text><BeginOffset>433</BeginOffset><EndOffset>485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Posta kutusundan çıkan her kâğıt benim önüme konurdu</Text><BeginOffset>433</BeginOffset><EndOffset>485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarpım tablosunu bilmezken vergi iadesinin, oturma izninin ve çocuk parasının ne olduğunu biliyordum</Text><BeginOffset>487</BeginOffset><EndOffset>587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>bilmezken</Text><BeginOffset>504</BeginOffset><EndOffset>513</EndOffset></Span></Conn>
    <Arg1><Span><Text>vergi iadesinin, oturma izninin ve çocuk parasının ne olduğunu biliyordum</Text><BeginOffset>514</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarpım tablosunu bilmezken</Text><BeginOffset>487</BeginOffset><EndOffset>513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Posta kutusundan çıkan her kâğıt benim önüme konurdu. Çarpım tablosunu bilmezken vergi iadesinin, oturma izninin ve çocuk parasının ne olduğunu biliyordum</Text><BeginOffset>433</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmî dairelere gideceğimiz günler okuldan izin alınır, bana bayramlık ceketim giydirilirdi</Text><BeginOffset>589</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Resmî dairelere gideceğimiz günler okuldan izin alınır</Text><BeginOffset>589</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana bayramlık ceketim giydirilirdi</Text><BeginOffset>645</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Resmî dairelere gideceğimiz günler okuldan izin alınır, bana bayramlık ceketim giydirilirdi</Text><BeginOffset>589</BeginOffset><EndOffset>680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yabancılar şubesinin bankosu boyumdan yüksek olduğundan babam beni koltuk altlarımdan tutup kaldırırdı</Text><BeginOffset>682</BeginOffset><EndOffset>784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>727</BeginOffset><EndOffset>737</EndOffset></Span></Conn>
    <Arg1><Span><Text>babam beni koltuk altlarımdan tutup kaldırırdı</Text><BeginOffset>738</BeginOffset><EndOffset>784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yabancılar şubesinin bankosu boyumdan yüksek olduğundan</Text><BeginOffset>682</BeginOffset><EndOffset>737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>768</BeginOffset><EndOffset>773</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldırırdı</Text><BeginOffset>774</BeginOffset><EndOffset>784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni koltuk altlarımdan tutup</Text><BeginOffset>744</BeginOffset><EndOffset>773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg1-as-manner" type="ALTLEX">
    <Conn><Span><Text>böyle</Text><BeginOffset>794</BeginOffset><EndOffset>799</EndOffset></Span></Conn>
    <Arg1><Span><Text>babam beni koltuk altlarımdan tutup kaldırırdı</Text><BeginOffset>738</BeginOffset><EndOffset>784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Memurla böyle, ayaklarım havada müzakere ederdim</Text><BeginOffset>786</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Memurla böyle, ayaklarım havada müzakere ederdim</Text><BeginOffset>786</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyde sesiyle katır durduran o koca adamın, kasketini göğsüne bastırarak ağzımın içine bakması bana hem gurur verir hem de içimi burkardı</Text><BeginOffset>836</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bastırarak</Text><BeginOffset>898</BeginOffset><EndOffset>908</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzımın içine bakması bana hem gurur verir</Text><BeginOffset>909</BeginOffset><EndOffset>951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasketini göğsüne bastırarak</Text><BeginOffset>880</BeginOffset><EndOffset>908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>936</BeginOffset><EndOffset>939</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>952</BeginOffset><EndOffset>958</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köyde sesiyle katır durduran o koca adamın, kasketini göğsüne bastırarak ağzımın içine bakması bana</Text><BeginOffset>836</BeginOffset><EndOffset>935</EndOffset></Span><Span><Text>gurur verir</Text><BeginOffset>940</BeginOffset><EndOffset>951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içimi burkardı</Text><BeginOffset>959</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Köyde sesiyle katır durduran o koca adamın, kasketini göğsüne bastırarak ağzımın içine bakması bana hem gurur verir hem de içimi burkardı</Text><BeginOffset>836</BeginOffset><EndOffset>973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Memur gülerse o da gülerdi</Text><BeginOffset>975</BeginOffset><EndOffset>1001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gülerse</Text><BeginOffset>981</BeginOffset><EndOffset>988</EndOffset></Span></Conn>
    <Arg1><Span><Text>o da gülerdi</Text><BeginOffset>989</BeginOffset><EndOffset>1001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Memur gülerse</Text><BeginOffset>975</BeginOffset><EndOffset>988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Memur gülerse o da gülerdi</Text><BeginOffset>975</BeginOffset><EndOffset>1001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neye güldüğünü ancak tramvayda, eve dönerken sorardı</Text><BeginOffset>1003</BeginOffset><EndOffset>1055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dönerken</Text><BeginOffset>1039</BeginOffset><EndOffset>1047</EndOffset></Span></Conn>
    <Arg1><Span><Text>sorardı</Text><BeginOffset>1048</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neye güldüğünü ancak tramvayda, eve dönerken</Text><BeginOffset>1003</BeginOffset><EndOffset>1047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Neye güldüğünü ancak tramvayda, eve dönerken sorardı</Text><BeginOffset>1003</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimdeki kudreti keşfetmem uzun sürmedi</Text><BeginOffset>1057</BeginOffset><EndOffset>1096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Elimdeki kudreti keşfetmem uzun sürmedi</Text><BeginOffset>1057</BeginOffset><EndOffset>1096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk sahtekârlığımı bir veli toplantısında yaptım</Text><BeginOffset>1098</BeginOffset><EndOffset>1146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk sahtekârlığımı bir veli toplantısında yaptım</Text><BeginOffset>1098</BeginOffset><EndOffset>1146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenim derste durmadan konuştuğumu ve ödevlerimi yapmadığımı söyledi. Ben bunu, konuşma kabiliyetimin çok yüksek olduğu şeklinde çevirdim</Text><BeginOffset>1148</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1187</BeginOffset><EndOffset>1189</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenim derste durmadan konuştuğumu</Text><BeginOffset>1148</BeginOffset><EndOffset>1186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ödevlerimi yapmadığımı söyledi</Text><BeginOffset>1190</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Öğretmenim derste durmadan konuştuğumu ve ödevlerimi yapmadığımı söyledi</Text><BeginOffset>1148</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu, konuşma kabiliyetimin çok yüksek olduğu şeklinde çevirdim</Text><BeginOffset>1222</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ben bunu, konuşma kabiliyetimin çok yüksek olduğu şeklinde çevirdim</Text><BeginOffset>1222</BeginOffset><EndOffset>1289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam memnuniyetle başını sallayınca kadıncağız şaşırdı, şikâyetini daha sert bir sesle tekrarladı</Text><BeginOffset>1291</BeginOffset><EndOffset>1389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>sallayınca</Text><BeginOffset>1317</BeginOffset><EndOffset>1327</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadıncağız şaşırdı</Text><BeginOffset>1328</BeginOffset><EndOffset>1346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam memnuniyetle başını sallayınca</Text><BeginOffset>1291</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>kadıncağız şaşırdı</Text><BeginOffset>1328</BeginOffset><EndOffset>1346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şikâyetini daha sert bir sesle tekrarladı</Text><BeginOffset>1348</BeginOffset><EndOffset>1389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>şikâyetini daha sert bir sesle tekrarladı</Text><BeginOffset>1348</BeginOffset><EndOffset>1389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bisikleti hak ettiğimi söylüyor," dedim</Text><BeginOffset>1392</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bisikleti hak ettiğimi söylüyor," dedim</Text><BeginOffset>1392</BeginOffset><EndOffset>1431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bisiklete üç yıl bindim</Text><BeginOffset>1433</BeginOffset><EndOffset>1458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>1460</BeginOffset><EndOffset>1469</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk sahtekârlığımı bir veli toplantısında yaptım. Öğretmenim derste durmadan konuştuğumu ve ödevlerimi yapmadığımı söyledi. Ben bunu, konuşma kabiliyetimin çok yüksek olduğu şeklinde çevirdim. Babam memnuniyetle başını sallayınca kadıncağız şaşırdı, şikâyetini daha sert bir sesle tekrarladı. "Bisikleti hak ettiğimi söylüyor," dedim. O bisiklete üç yıl bindim</Text><BeginOffset>1098</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sanatı daha hayırlı işlerde de kullandım</Text><BeginOffset>1470</BeginOffset><EndOffset>1513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1515</BeginOffset><EndOffset>1521</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraları bu sanatı daha hayırlı işlerde de kullandım</Text><BeginOffset>1460</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alt kattaki dul kadın merdivende arkamızdan sarımsak koktuğumuzu söylediği zaman anneme, yemeklerinin kokusunu pek beğendiğini bildirdim</Text><BeginOffset>1522</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1597</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>anneme, yemeklerinin kokusunu pek beğendiğini bildirdim</Text><BeginOffset>1603</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesela alt kattaki dul kadın merdivende arkamızdan sarımsak koktuğumuzu söylediği</Text><BeginOffset>1515</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>1660</BeginOffset><EndOffset>1673</EndOffset></Span></Conn>
    <Arg1><Span><Text>anneme, yemeklerinin kokusunu pek beğendiğini bildirdim</Text><BeginOffset>1603</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem ona her hafta bir tabak mantı göndermeye başladı</Text><BeginOffset>1674</BeginOffset><EndOffset>1728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine annem ona her hafta bir tabak mantı göndermeye başladı</Text><BeginOffset>1660</BeginOffset><EndOffset>1728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın bir müddet direndiyse de ikinci kış bize anahtarını bırakır olmuştu</Text><BeginOffset>1730</BeginOffset><EndOffset>1803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>direndiyse de</Text><BeginOffset>1747</BeginOffset><EndOffset>1760</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikinci kış bize anahtarını bırakır olmuştu</Text><BeginOffset>1761</BeginOffset><EndOffset>1803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir müddet direndiyse</Text><BeginOffset>1736</BeginOffset><EndOffset>1757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kadın bir müddet direndiyse de ikinci kış bize anahtarını bırakır olmuştu</Text><BeginOffset>1730</BeginOffset><EndOffset>1803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şöhretim kısa zamanda bütün işçi lojmanlarına yayıldı</Text><BeginOffset>1805</BeginOffset><EndOffset>1858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Şöhretim kısa zamanda bütün işçi lojmanlarına yayıldı</Text><BeginOffset>1805</BeginOffset><EndOffset>1858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazar sabahları kapımızın önünde, ellerinde zarflarla bıyıklı adamlar sıraya girerdi</Text><BeginOffset>1860</BeginOffset><EndOffset>1944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Pazar sabahları kapımızın önünde, ellerinde zarflarla bıyıklı adamlar sıraya girerdi</Text><BeginOffset>1860</BeginOffset><EndOffset>1944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimin ne kadar borcu olduğunu, kimin memlekette ikinci bir karısı bulunduğunu mahallede bir tek ben bilirdim</Text><BeginOffset>1946</BeginOffset><EndOffset>2054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kimin ne kadar borcu olduğunu, kimin memlekette ikinci bir karısı bulunduğunu mahallede bir tek ben bilirdim</Text><BeginOffset>1946</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ücretim mektup başına bir çikolataydı</Text><BeginOffset>2056</BeginOffset><EndOffset>2093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ücretim mektup başına bir çikolataydı</Text><BeginOffset>2056</BeginOffset><EndOffset>2093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağzımdaki dolguların çoğu o yılların hatırasıdır</Text><BeginOffset>2095</BeginOffset><EndOffset>2143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ağzımdaki dolguların çoğu o yılların hatırasıdır</Text><BeginOffset>2095</BeginOffset><EndOffset>2143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On üç yaşımın sonbaharında babamın öksürüğü geçmek bilmedi</Text><BeginOffset>2145</BeginOffset><EndOffset>2203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>On üç yaşımın sonbaharında babamın öksürüğü geçmek bilmedi</Text><BeginOffset>2145</BeginOffset><EndOffset>2203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fabrikanın doktoru bizi hastaneye, hastane de başka bir hastaneye yolladı</Text><BeginOffset>2205</BeginOffset><EndOffset>2278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fabrikanın doktoru bizi hastaneye, hastane de başka bir hastaneye yolladı</Text><BeginOffset>2205</BeginOffset><EndOffset>2278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Artık bankolara boyum yetiyordu</Text><BeginOffset>2280</BeginOffset><EndOffset>2311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Artık bankolara boyum yetiyordu</Text><BeginOffset>2280</BeginOffset><EndOffset>2311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlüklü, yorgun bir profesör filmleri ışıklı panoya astı ve yanımızda bir yetişkin olup olmadığını sordu</Text><BeginOffset>2313</BeginOffset><EndOffset>2418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2371</BeginOffset><EndOffset>2373</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gözlüklü, yorgun bir profesör filmleri ışıklı panoya astı</Text><BeginOffset>2313</BeginOffset><EndOffset>2370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanımızda bir yetişkin olup olmadığını sordu</Text><BeginOffset>2374</BeginOffset><EndOffset>2418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ve yanımızda bir yetişkin olup olmadığını sordu</Text><BeginOffset>2371</BeginOffset><EndOffset>2418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olmadığını öğrenince uzun uzun alnını ovuşturdu</Text><BeginOffset>2420</BeginOffset><EndOffset>2467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>öğrenince</Text><BeginOffset>2431</BeginOffset><EndOffset>2440</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun uzun alnını ovuşturdu</Text><BeginOffset>2441</BeginOffset><EndOffset>2467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olmadığını öğrenince</Text><BeginOffset>2420</BeginOffset><EndOffset>2440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Olmadığını öğrenince uzun uzun alnını ovuşturdu</Text><BeginOffset>2420</BeginOffset><EndOffset>2467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullandığı kelimelerin çoğunu ilk defa duyuyordum, fakat "en fazla bir yıl" sözünü anlamamak için hiçbir bahanem yoktu</Text><BeginOffset>2469</BeginOffset><EndOffset>2587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2520</BeginOffset><EndOffset>2525</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kullandığı kelimelerin çoğunu ilk defa duyuyordum</Text><BeginOffset>2469</BeginOffset><EndOffset>2518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en fazla bir yıl" sözünü anlamamak için hiçbir bahanem yoktu</Text><BeginOffset>2527</BeginOffset><EndOffset>2587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2562</BeginOffset><EndOffset>2566</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir bahanem yoktu</Text><BeginOffset>2567</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat "en fazla bir yıl" sözünü anlamamak</Text><BeginOffset>2520</BeginOffset><EndOffset>2561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="IMPLICIT" inserted="o sırada">
    <Conn/>
    <Arg1><Span><Text>Kullandığı kelimelerin çoğunu ilk defa duyuyordum, fakat "en fazla bir yıl" sözünü anlamamak için hiçbir bahanem yoktu</Text><BeginOffset>2469</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam, gömleğinin düğmelerini iliklerken bana bakıyordu</Text><BeginOffset>2589</BeginOffset><EndOffset>2644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>iliklerken</Text><BeginOffset>2619</BeginOffset><EndOffset>2629</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana bakıyordu</Text><BeginOffset>2630</BeginOffset><EndOffset>2644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gömleğinin düğmelerini iliklerken</Text><BeginOffset>2596</BeginOffset><EndOffset>2629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Babam, gömleğinin düğmelerini iliklerken bana bakıyordu</Text><BeginOffset>2589</BeginOffset><EndOffset>2644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üşütmüşsün," dedim</Text><BeginOffset>2647</BeginOffset><EndOffset>2665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üşütmüşsün," dedim</Text><BeginOffset>2647</BeginOffset><EndOffset>2665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Memleket havası iyi gelirmiş</Text><BeginOffset>2668</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üşütmüşsün," dedim. "Memleket havası iyi gelirmiş</Text><BeginOffset>2647</BeginOffset><EndOffset>2696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yalanı on bir ay tek başıma taşıdım</Text><BeginOffset>2699</BeginOffset><EndOffset>2737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yalanı on bir ay tek başıma taşıdım</Text><BeginOffset>2699</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastaneden gelen mektupları ya yırtıyor ya da elektrik faturası diye okuyordum</Text><BeginOffset>2739</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>2767</BeginOffset><EndOffset>2769</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>2779</BeginOffset><EndOffset>2784</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastaneden gelen mektupları</Text><BeginOffset>2739</BeginOffset><EndOffset>2766</EndOffset></Span><Span><Text>yırtıyor</Text><BeginOffset>2770</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elektrik faturası diye okuyordum</Text><BeginOffset>2785</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Hastaneden gelen mektupları ya yırtıyor ya da elektrik faturası diye okuyordum</Text><BeginOffset>2739</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam hiçbir şeyden şüphelenmiyor gibiydi</Text><BeginOffset>2819</BeginOffset><EndOffset>2860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>2862</BeginOffset><EndOffset>2868</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam hiçbir şeyden şüphelenmiyor gibiydi</Text><BeginOffset>2819</BeginOffset><EndOffset>2860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kış üstüne tuhaf bir hamaratlık geldi</Text><BeginOffset>2869</BeginOffset><EndOffset>2908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yalnız o kış üstüne tuhaf bir hamaratlık geldi</Text><BeginOffset>2862</BeginOffset><EndOffset>2908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün borçlarını kapattı, anneme imza atmayı öğretti, köydeki tarlanın tapusunu amcamla ayırdı</Text><BeginOffset>2910</BeginOffset><EndOffset>3004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bütün borçlarını kapattı</Text><BeginOffset>2910</BeginOffset><EndOffset>2934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anneme imza atmayı öğretti</Text><BeginOffset>2936</BeginOffset><EndOffset>2962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>anneme imza atmayı öğretti</Text><BeginOffset>2936</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köydeki tarlanın tapusunu amcamla ayırdı</Text><BeginOffset>2964</BeginOffset><EndOffset>3004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3011</BeginOffset><EndOffset>3013</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün borçlarını kapattı, anneme imza atmayı öğretti, köydeki tarlanın tapusunu amcamla ayırdı</Text><BeginOffset>2910</BeginOffset><EndOffset>3004</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana</Text><BeginOffset>3006</BeginOffset><EndOffset>3010</EndOffset></Span><Span><Text>durup dururken tıraş olmayı gösterdi</Text><BeginOffset>3014</BeginOffset><EndOffset>3050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>3052</BeginOffset><EndOffset>3059</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana da durup dururken tıraş olmayı gösterdi</Text><BeginOffset>3006</BeginOffset><EndOffset>3050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzümde tek bir tüy yoktu</Text><BeginOffset>3060</BeginOffset><EndOffset>3085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yalnız o kış üstüne tuhaf bir hamaratlık geldi. Bütün borçlarını kapattı, anneme imza atmayı öğretti, köydeki tarlanın tapusunu amcamla ayırdı. Bana da durup dururken tıraş olmayı gösterdi. Halbuki yüzümde tek bir tüy yoktu</Text><BeginOffset>2862</BeginOffset><EndOffset>3085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazın izne gittik ve o, dönüş biletini kullanamadı</Text><BeginOffset>3087</BeginOffset><EndOffset>3137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3105</BeginOffset><EndOffset>3107</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazın izne gittik</Text><BeginOffset>3087</BeginOffset><EndOffset>3104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o, dönüş biletini kullanamadı</Text><BeginOffset>3108</BeginOffset><EndOffset>3137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve o, dönüş biletini kullanamadı</Text><BeginOffset>3105</BeginOffset><EndOffset>3137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ceviz ağacının altına serdiğimiz yatakta, eylülün ilk haftasında öldü</Text><BeginOffset>3139</BeginOffset><EndOffset>3208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ceviz ağacının altına serdiğimiz yatakta, eylülün ilk haftasında öldü</Text><BeginOffset>3139</BeginOffset><EndOffset>3208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca, ondan kendi ölümünü çaldığımı düşünerek yaşadım</Text><BeginOffset>3210</BeginOffset><EndOffset>3267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>düşünerek</Text><BeginOffset>3250</BeginOffset><EndOffset>3259</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşadım</Text><BeginOffset>3260</BeginOffset><EndOffset>3267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca, ondan kendi ölümünü çaldığımı düşünerek</Text><BeginOffset>3210</BeginOffset><EndOffset>3259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yıllarca, ondan kendi ölümünü çaldığımı düşünerek yaşadım</Text><BeginOffset>3210</BeginOffset><EndOffset>3267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilseydi belki başka şeyler yapar, başka sözler söylerdi</Text><BeginOffset>3269</BeginOffset><EndOffset>3325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Bilseydi</Text><BeginOffset>3269</BeginOffset><EndOffset>3277</EndOffset></Span></Conn>
    <Arg1><Span><Text>belki başka şeyler yapar, başka sözler söylerdi</Text><BeginOffset>3278</BeginOffset><EndOffset>3325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilseydi</Text><BeginOffset>3269</BeginOffset><EndOffset>3277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yıllarca, ondan kendi ölümünü çaldığımı düşünerek yaşadım. Bilseydi belki başka şeyler yapar, başka sözler söylerdi</Text><BeginOffset>3210</BeginOffset><EndOffset>3325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yaşıma gelip mahkemelerde yeminli tercüman olarak çalışmaya başladıktan sonra bile bu meseleyi kimseye açamadım</Text><BeginOffset>3327</BeginOffset><EndOffset>3443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>3339</BeginOffset><EndOffset>3344</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahkemelerde yeminli tercüman olarak çalışmaya başladıktan sonra bile</Text><BeginOffset>3345</BeginOffset><EndOffset>3414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yaşıma gelip</Text><BeginOffset>3327</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>3404</BeginOffset><EndOffset>3414</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu meseleyi kimseye açamadım</Text><BeginOffset>3415</BeginOffset><EndOffset>3443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yaşıma gelip mahkemelerde yeminli tercüman olarak çalışmaya başladıktan</Text><BeginOffset>3327</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Nihayet</Text><BeginOffset>3445</BeginOffset><EndOffset>3452</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk yaşıma gelip mahkemelerde yeminli tercüman olarak çalışmaya başladıktan sonra bile bu meseleyi kimseye açamadım</Text><BeginOffset>3327</BeginOffset><EndOffset>3443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir bayram sabahı, bulaşık yıkayan annemin sırtına doğru her şeyi itiraf ettim</Text><BeginOffset>3453</BeginOffset><EndOffset>3531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Nihayet bir bayram sabahı, bulaşık yıkayan annemin sırtına doğru her şeyi itiraf ettim</Text><BeginOffset>3445</BeginOffset><EndOffset>3531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Musluğu kapatmadı bile</Text><BeginOffset>3533</BeginOffset><EndOffset>3555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>Musluğu kapatmadı bile</Text><BeginOffset>3533</BeginOffset><EndOffset>3555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam hastaneden geldiği akşam ona vaziyeti anlatmış</Text><BeginOffset>3557</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Babam hastaneden geldiği akşam ona vaziyeti anlatmış</Text><BeginOffset>3557</BeginOffset><EndOffset>3609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Profesörün dediklerinden tek kelime anlamamış, ama benim yüzümü görmüş</Text><BeginOffset>3611</BeginOffset><EndOffset>3681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3658</BeginOffset><EndOffset>3661</EndOffset></Span></Conn>
    <Arg1><Span><Text>Profesörün dediklerinden tek kelime anlamamış</Text><BeginOffset>3611</BeginOffset><EndOffset>3656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim yüzümü görmüş</Text><BeginOffset>3662</BeginOffset><EndOffset>3681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Oğlan çok uğraştı</Text><BeginOffset>3684</BeginOffset><EndOffset>3701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sakın bildiğimi belli etme," diye de tembihlemiş</Text><BeginOffset>3703</BeginOffset><EndOffset>3751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Babam hastaneden geldiği akşam ona vaziyeti anlatmış. Profesörün dediklerinden tek kelime anlamamış, ama benim yüzümü görmüş</Text><BeginOffset>3557</BeginOffset><EndOffset>3681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlan çok uğraştı, sakın bildiğimi belli etme," diye de tembihlemiş</Text><BeginOffset>3684</BeginOffset><EndOffset>3751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Oğlan çok uğraştı, sakın bildiğimi belli etme," diye de tembihlemiş</Text><BeginOffset>3684</BeginOffset><EndOffset>3751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem ellerini önlüğüne kuruladıktan sonra bana döndü</Text><BeginOffset>3753</BeginOffset><EndOffset>3806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3790</BeginOffset><EndOffset>3795</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana döndü</Text><BeginOffset>3796</BeginOffset><EndOffset>3806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerini önlüğüne kuruladıktan</Text><BeginOffset>3759</BeginOffset><EndOffset>3789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>bana döndü</Text><BeginOffset>3796</BeginOffset><EndOffset>3806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bisikleti de biliyordu," dedi</Text><BeginOffset>3809</BeginOffset><EndOffset>3838</EndOffset></Span></Arg2>
  </Relation>
</Document>
