<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çizgi filmlerdeki afacan oğlanlardan bankaların telefon anonslarına kadar pek çok yerde onu duydunuz</Text><BeginOffset>51</BeginOffset><EndOffset>151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elli altı yaşındaki seslendirme sanatçısı Füsun Aktaner'le Mecidiyeköy'de, bir iş hanının penceresiz bodrumundaki stüdyoda buluştuk</Text><BeginOffset>153</BeginOffset><EndOffset>284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Elli altı yaşındaki seslendirme sanatçısı Füsun Aktaner'le Mecidiyeköy'de, bir iş hanının penceresiz bodrumundaki stüdyoda buluştuk</Text><BeginOffset>153</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kayıt arasında yalnızca yarım saati vardı ve bu sürede üç bardak ıhlamur içti</Text><BeginOffset>286</BeginOffset><EndOffset>367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>332</BeginOffset><EndOffset>334</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki kayıt arasında yalnızca yarım saati vardı</Text><BeginOffset>286</BeginOffset><EndOffset>331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sürede üç bardak ıhlamur içti</Text><BeginOffset>335</BeginOffset><EndOffset>367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki kayıt arasında yalnızca yarım saati vardı ve bu sürede üç bardak ıhlamur içti</Text><BeginOffset>286</BeginOffset><EndOffset>367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mikrofonla ilk ne zaman tanıştınız</Text><BeginOffset>369</BeginOffset><EndOffset>403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne zaman</Text><BeginOffset>384</BeginOffset><EndOffset>392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz yaşında, Ankara'da, radyonun çocuk saatinde</Text><BeginOffset>405</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mikrofonla ilk ne zaman tanıştınız</Text><BeginOffset>369</BeginOffset><EndOffset>403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dokuz yaşında, Ankara'da, radyonun çocuk saatinde</Text><BeginOffset>405</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben çok fena kekeleyen bir çocuktum, biliyor musunuz</Text><BeginOffset>456</BeginOffset><EndOffset>508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben çok fena kekeleyen bir çocuktum, biliyor musunuz</Text><BeginOffset>456</BeginOffset><EndOffset>508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakkaldan ekmek isteyemezdim, elimde kâğıtla giderdim</Text><BeginOffset>510</BeginOffset><EndOffset>563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben çok fena kekeleyen bir çocuktum, biliyor musunuz? Bakkaldan ekmek isteyemezdim, elimde kâğıtla giderdim</Text><BeginOffset>456</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğretmenim, başkasının taklidini yaparken hiç takılmadığımı fark etmiş ve anneme haber vermeden beni seçmelere yazdırmış</Text><BeginOffset>565</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaparken</Text><BeginOffset>598</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiç takılmadığımı fark etmiş</Text><BeginOffset>607</BeginOffset><EndOffset>635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başkasının taklidini yaparken</Text><BeginOffset>577</BeginOffset><EndOffset>606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>636</BeginOffset><EndOffset>638</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğretmenim, başkasının taklidini yaparken hiç takılmadığımı fark etmiş</Text><BeginOffset>565</BeginOffset><EndOffset>635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anneme haber vermeden beni seçmelere yazdırmış</Text><BeginOffset>639</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Öğretmenim, başkasının taklidini yaparken hiç takılmadığımı fark etmiş</Text><BeginOffset>565</BeginOffset><EndOffset>635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve anneme haber vermeden beni seçmelere yazdırmış</Text><BeginOffset>636</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>vermeden</Text><BeginOffset>652</BeginOffset><EndOffset>660</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni seçmelere yazdırmış</Text><BeginOffset>661</BeginOffset><EndOffset>685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve anneme haber vermeden</Text><BeginOffset>636</BeginOffset><EndOffset>660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>beni seçmelere yazdırmış</Text><BeginOffset>661</BeginOffset><EndOffset>685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana bir karga rolü verdiler</Text><BeginOffset>687</BeginOffset><EndOffset>715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bana bir karga rolü verdiler</Text><BeginOffset>687</BeginOffset><EndOffset>715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karga olduğum sürece bülbül gibi konuşuyordum, kayıt biter bitmez yine tutuluyordum</Text><BeginOffset>717</BeginOffset><EndOffset>800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>731</BeginOffset><EndOffset>737</EndOffset></Span></Conn>
    <Arg1><Span><Text>bülbül gibi konuşuyordum</Text><BeginOffset>738</BeginOffset><EndOffset>762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karga olduğum</Text><BeginOffset>717</BeginOffset><EndOffset>730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Karga olduğum sürece bülbül gibi konuşuyordum</Text><BeginOffset>717</BeginOffset><EndOffset>762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıt biter bitmez yine tutuluyordum</Text><BeginOffset>764</BeginOffset><EndOffset>800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>biter bitmez</Text><BeginOffset>770</BeginOffset><EndOffset>782</EndOffset></Span></Conn>
    <Arg1><Span><Text>yine tutuluyordum</Text><BeginOffset>783</BeginOffset><EndOffset>800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıt biter bitmez</Text><BeginOffset>764</BeginOffset><EndOffset>782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>kayıt biter bitmez yine tutuluyordum</Text><BeginOffset>764</BeginOffset><EndOffset>800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi sesimle düzgün konuşmam, eee, yirmi yaşımı buldu</Text><BeginOffset>802</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Kendi sesimle düzgün konuşmam, eee, yirmi yaşımı buldu</Text><BeginOffset>802</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ çok yorulunca k harfinde bir tökezlerim</Text><BeginOffset>858</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yorulunca</Text><BeginOffset>867</BeginOffset><EndOffset>876</EndOffset></Span></Conn>
    <Arg1><Span><Text>k harfinde bir tökezlerim</Text><BeginOffset>877</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ çok yorulunca</Text><BeginOffset>858</BeginOffset><EndOffset>876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hâlâ çok yorulunca k harfinde bir tökezlerim</Text><BeginOffset>858</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden hep erkek çocuklarını kadınlar konuşuyor</Text><BeginOffset>904</BeginOffset><EndOffset>950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>904</BeginOffset><EndOffset>909</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok basit bir sebebi var, oğlanlar büyüyor</Text><BeginOffset>952</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden hep erkek çocuklarını kadınlar konuşuyor</Text><BeginOffset>904</BeginOffset><EndOffset>950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çok basit bir sebebi var, oğlanlar büyüyor</Text><BeginOffset>952</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diziye on bir yaşında bir çocukla başlıyorsunuz, üçüncü sezonda karşınıza kamyon şoförü geliyor</Text><BeginOffset>996</BeginOffset><EndOffset>1091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Diziye on bir yaşında bir çocukla başlıyorsunuz</Text><BeginOffset>996</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçüncü sezonda karşınıza kamyon şoförü geliyor</Text><BeginOffset>1045</BeginOffset><EndOffset>1091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Bense</Text><BeginOffset>1093</BeginOffset><EndOffset>1098</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diziye on bir yaşında bir çocukla başlıyorsunuz, üçüncü sezonda karşınıza kamyon şoförü geliyor</Text><BeginOffset>996</BeginOffset><EndOffset>1091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bense otuz yıldır sekiz yaşındayım</Text><BeginOffset>1093</BeginOffset><EndOffset>1127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bense otuz yıldır sekiz yaşındayım</Text><BeginOffset>1093</BeginOffset><EndOffset>1127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii bunun tuhaf sonuçları oluyor</Text><BeginOffset>1129</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1165</BeginOffset><EndOffset>1171</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tabii bunun tuhaf sonuçları oluyor</Text><BeginOffset>1129</BeginOffset><EndOffset>1163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oğlum küçükken en sevdiği kahramanın ben olduğumu bilmiyordu</Text><BeginOffset>1172</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>küçükken</Text><BeginOffset>1178</BeginOffset><EndOffset>1186</EndOffset></Span></Conn>
    <Arg1><Span><Text>en sevdiği kahramanın ben olduğumu bilmiyordu</Text><BeginOffset>1187</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçükken</Text><BeginOffset>1178</BeginOffset><EndOffset>1186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>en sevdiği kahramanın ben olduğumu bilmiyordu</Text><BeginOffset>1187</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyüsü bozulmasın diye söylememiştik</Text><BeginOffset>1234</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1252</BeginOffset><EndOffset>1256</EndOffset></Span></Conn>
    <Arg1><Span><Text>söylememiştik</Text><BeginOffset>1257</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyüsü bozulmasın</Text><BeginOffset>1234</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Mesela oğlum küçükken en sevdiği kahramanın ben olduğumu bilmiyordu. Büyüsü bozulmasın diye söylememiştik</Text><BeginOffset>1165</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün mutfakta elimi yaktım ve o sesle bağırdım</Text><BeginOffset>1272</BeginOffset><EndOffset>1321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1302</BeginOffset><EndOffset>1304</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün mutfakta elimi yaktım</Text><BeginOffset>1272</BeginOffset><EndOffset>1301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sesle bağırdım</Text><BeginOffset>1305</BeginOffset><EndOffset>1321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve o sesle bağırdım</Text><BeginOffset>1302</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuk kapıda dondu kaldı</Text><BeginOffset>1323</BeginOffset><EndOffset>1347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>1349</BeginOffset><EndOffset>1354</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuk kapıda dondu kaldı</Text><BeginOffset>1323</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annesi arkadaşını yutmuştu</Text><BeginOffset>1355</BeginOffset><EndOffset>1381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sanki annesi arkadaşını yutmuştu</Text><BeginOffset>1349</BeginOffset><EndOffset>1381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiler hep dublajın bozulduğundan yakınır</Text><BeginOffset>1383</BeginOffset><EndOffset>1425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eskiler hep dublajın bozulduğundan yakınır</Text><BeginOffset>1383</BeginOffset><EndOffset>1425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katılıyor musunuz</Text><BeginOffset>1427</BeginOffset><EndOffset>1444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>musunuz</Text><BeginOffset>1437</BeginOffset><EndOffset>1444</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani, kısmen</Text><BeginOffset>1446</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Katılıyor musunuz</Text><BeginOffset>1427</BeginOffset><EndOffset>1444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yani, kısmen</Text><BeginOffset>1446</BeginOffset><EndOffset>1458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz eskiden on kişi aynı mikrofonun başına dizilir, filmi baştan sona birlikte oynardık. Biri hata yaptığında bütün bölüm başa dönerdi. Bu nedenle herkes provalı gelirdi ve gençler ustaların dirseğinin dibinde yetişirdi. Şimdi ise kabine tek başıma giriyorum, kendi cümlelerimi okuyup çıkıyorum</Text><BeginOffset>1460</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biz eskiden on kişi aynı mikrofonun başına dizilir, filmi baştan sona birlikte oynardık</Text><BeginOffset>1460</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri hata yaptığında bütün bölüm başa dönerdi</Text><BeginOffset>1549</BeginOffset><EndOffset>1594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaptığında</Text><BeginOffset>1559</BeginOffset><EndOffset>1569</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bölüm başa dönerdi</Text><BeginOffset>1570</BeginOffset><EndOffset>1594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri hata yaptığında</Text><BeginOffset>1549</BeginOffset><EndOffset>1569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>1596</BeginOffset><EndOffset>1606</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biri hata yaptığında bütün bölüm başa dönerdi</Text><BeginOffset>1549</BeginOffset><EndOffset>1594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes provalı gelirdi ve gençler ustaların dirseğinin dibinde yetişirdi</Text><BeginOffset>1607</BeginOffset><EndOffset>1679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1630</BeginOffset><EndOffset>1632</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu nedenle herkes provalı gelirdi</Text><BeginOffset>1596</BeginOffset><EndOffset>1629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gençler ustaların dirseğinin dibinde yetişirdi</Text><BeginOffset>1633</BeginOffset><EndOffset>1679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1687</BeginOffset><EndOffset>1690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz eskiden on kişi aynı mikrofonun başına dizilir, filmi baştan sona birlikte oynardık. Biri hata yaptığında bütün bölüm başa dönerdi. Bu nedenle herkes provalı gelirdi ve gençler ustaların dirseğinin dibinde yetişirdi</Text><BeginOffset>1460</BeginOffset><EndOffset>1679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi</Text><BeginOffset>1681</BeginOffset><EndOffset>1686</EndOffset></Span><Span><Text>kabine tek başıma giriyorum, kendi cümlelerimi okuyup çıkıyorum</Text><BeginOffset>1691</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>okuyup</Text><BeginOffset>1738</BeginOffset><EndOffset>1744</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıkıyorum</Text><BeginOffset>1745</BeginOffset><EndOffset>1754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi ise kabine tek başıma giriyorum, kendi cümlelerimi okuyup</Text><BeginOffset>1681</BeginOffset><EndOffset>1744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi ise kabine tek başıma giriyorum, kendi cümlelerimi okuyup çıkıyorum</Text><BeginOffset>1681</BeginOffset><EndOffset>1754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı sezon boyunca kocamı konuşan beyle geçen ay bir cenazede tanıştım</Text><BeginOffset>1756</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Şimdi ise kabine tek başıma giriyorum, kendi cümlelerimi okuyup çıkıyorum. Altı sezon boyunca kocamı konuşan beyle geçen ay bir cenazede tanıştım</Text><BeginOffset>1681</BeginOffset><EndOffset>1826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teknik olarak çok daha temiz bir iş çıkıyor, ona lafım yok</Text><BeginOffset>1828</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>1888</BeginOffset><EndOffset>1897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teknik olarak çok daha temiz bir iş çıkıyor, ona lafım yok</Text><BeginOffset>1828</BeginOffset><EndOffset>1886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşınızda nefes alan biri olmayınca oyun da olmuyor</Text><BeginOffset>1898</BeginOffset><EndOffset>1950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olmayınca</Text><BeginOffset>1925</BeginOffset><EndOffset>1934</EndOffset></Span></Conn>
    <Arg1><Span><Text>oyun da olmuyor</Text><BeginOffset>1935</BeginOffset><EndOffset>1950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne var ki karşınızda nefes alan biri olmayınca</Text><BeginOffset>1888</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1962</BeginOffset><EndOffset>1964</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne var ki karşınızda nefes alan biri olmayınca oyun da olmuyor</Text><BeginOffset>1888</BeginOffset><EndOffset>1950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çeviriler</Text><BeginOffset>1952</BeginOffset><EndOffset>1961</EndOffset></Span><Span><Text>aceleye geliyor</Text><BeginOffset>1965</BeginOffset><EndOffset>1980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çeviriler de aceleye geliyor</Text><BeginOffset>1952</BeginOffset><EndOffset>1980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Metin sabah geliyor, ağza oturmuyor, biz de kayıt sırasında düzeltmeye çalışıyoruz</Text><BeginOffset>1982</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2023</BeginOffset><EndOffset>2025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Metin sabah geliyor, ağza oturmuyor</Text><BeginOffset>1982</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz</Text><BeginOffset>2019</BeginOffset><EndOffset>2022</EndOffset></Span><Span><Text>kayıt sırasında düzeltmeye çalışıyoruz</Text><BeginOffset>2026</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Metin sabah geliyor, ağza oturmuyor, biz de kayıt sırasında düzeltmeye çalışıyoruz</Text><BeginOffset>1982</BeginOffset><EndOffset>2064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokakta sesinizden tanıyan çıkıyor mu</Text><BeginOffset>2066</BeginOffset><EndOffset>2103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>2101</BeginOffset><EndOffset>2103</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tanıyorlar da nereden tanıdıklarını çıkaramıyorlar</Text><BeginOffset>2105</BeginOffset><EndOffset>2155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokakta sesinizden tanıyan çıkıyor mu</Text><BeginOffset>2066</BeginOffset><EndOffset>2103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Tanıyorlar da nereden tanıdıklarını çıkaramıyorlar</Text><BeginOffset>2105</BeginOffset><EndOffset>2155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazarcı yüzüme bakıyor, abla sen bizim köylü müsün diyor</Text><BeginOffset>2157</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pazarcı yüzüme bakıyor, abla sen bizim köylü müsün diyor</Text><BeginOffset>2157</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En fenası kendi bankamı aramak</Text><BeginOffset>2215</BeginOffset><EndOffset>2245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>En fenası kendi bankamı aramak</Text><BeginOffset>2215</BeginOffset><EndOffset>2245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi dakika boyunca kendi kendime, çağrınız bizim için önemlidir diyorum</Text><BeginOffset>2247</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Yirmi dakika boyunca kendi kendime, çağrınız bizim için önemlidir diyorum</Text><BeginOffset>2247</BeginOffset><EndOffset>2320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanın kendi sesinden bu kadar nefret edebileceğini bilmezdim</Text><BeginOffset>2322</BeginOffset><EndOffset>2384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>İnsanın kendi sesinden bu kadar nefret edebileceğini bilmezdim</Text><BeginOffset>2322</BeginOffset><EndOffset>2384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O anonsu dinleyen herkesten sizin aracılığınızla özür dilemiş olayım</Text><BeginOffset>2386</BeginOffset><EndOffset>2454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O anonsu dinleyen herkesten sizin aracılığınızla özür dilemiş olayım</Text><BeginOffset>2386</BeginOffset><EndOffset>2454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapay sesler sizi korkutuyor mu</Text><BeginOffset>2456</BeginOffset><EndOffset>2487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>2485</BeginOffset><EndOffset>2487</EndOffset></Span></Conn>
    <Arg1><Span><Text>Korkutmak ne kelime, ben kendi sesime iş kaptırdım</Text><BeginOffset>2489</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapay sesler sizi korkutuyor mu</Text><BeginOffset>2456</BeginOffset><EndOffset>2487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Korkutmak ne kelime, ben kendi sesime iş kaptırdım</Text><BeginOffset>2489</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllar önce bir firma için dört gün boyunca anlamsız cümleler okumuştum. Santral sisteminde kullanılacak dediler, ben de sözleşmeyi doğru dürüst okumadan imzaladım. Geçen kış ablam arıyor, sen zayıflama çayı reklamına mı çıktın diyor. Açtım, dinledim, benim</Text><BeginOffset>2541</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yıllar önce bir firma için dört gün boyunca anlamsız cümleler okumuştum</Text><BeginOffset>2541</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Santral sisteminde kullanılacak dediler, ben de sözleşmeyi doğru dürüst okumadan imzaladım</Text><BeginOffset>2614</BeginOffset><EndOffset>2704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2659</BeginOffset><EndOffset>2661</EndOffset></Span></Conn>
    <Arg1><Span><Text>Santral sisteminde kullanılacak dediler</Text><BeginOffset>2614</BeginOffset><EndOffset>2653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>2655</BeginOffset><EndOffset>2658</EndOffset></Span><Span><Text>sözleşmeyi doğru dürüst okumadan imzaladım</Text><BeginOffset>2662</BeginOffset><EndOffset>2704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>okumadan</Text><BeginOffset>2686</BeginOffset><EndOffset>2694</EndOffset></Span></Conn>
    <Arg1><Span><Text>imzaladım</Text><BeginOffset>2695</BeginOffset><EndOffset>2704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözleşmeyi doğru dürüst okumadan</Text><BeginOffset>2662</BeginOffset><EndOffset>2694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Santral sisteminde kullanılacak dediler, ben de sözleşmeyi doğru dürüst okumadan imzaladım</Text><BeginOffset>2614</BeginOffset><EndOffset>2704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış ablam arıyor, sen zayıflama çayı reklamına mı çıktın diyor</Text><BeginOffset>2706</BeginOffset><EndOffset>2774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Geçen kış ablam arıyor, sen zayıflama çayı reklamına mı çıktın diyor</Text><BeginOffset>2706</BeginOffset><EndOffset>2774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açtım, dinledim, benim</Text><BeginOffset>2776</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Daha doğrusu</Text><BeginOffset>2800</BeginOffset><EndOffset>2812</EndOffset></Span></Conn>
    <Arg1><Span><Text>Açtım, dinledim, benim</Text><BeginOffset>2776</BeginOffset><EndOffset>2798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şey, hiç uykusuz kalmamış, hiç âşık olmamış bir ben</Text><BeginOffset>2814</BeginOffset><EndOffset>2865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Geçen kış ablam arıyor, sen zayıflama çayı reklamına mı çıktın diyor. Açtım, dinledim, benim. Daha doğrusu, şey, hiç uykusuz kalmamış, hiç âşık olmamış bir ben</Text><BeginOffset>2706</BeginOffset><EndOffset>2865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avukata gittik</Text><BeginOffset>2867</BeginOffset><EndOffset>2881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2882</BeginOffset><EndOffset>2887</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avukata gittik</Text><BeginOffset>2867</BeginOffset><EndOffset>2881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kâğıtta her türlü mecrada ve süresiz yazıyor</Text><BeginOffset>2888</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2934</BeginOffset><EndOffset>2942</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avukata gittik fakat kâğıtta her türlü mecrada ve süresiz yazıyor</Text><BeginOffset>2867</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi dernekte gençlere diksiyon öğretmek yerine sözleşme okumayı öğretiyorum</Text><BeginOffset>2943</BeginOffset><EndOffset>3020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>2985</BeginOffset><EndOffset>2991</EndOffset></Span></Conn>
    <Arg1><Span><Text>sözleşme okumayı öğretiyorum</Text><BeginOffset>2992</BeginOffset><EndOffset>3020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yüzden şimdi dernekte gençlere diksiyon öğretmek</Text><BeginOffset>2934</BeginOffset><EndOffset>2984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>O yüzden şimdi dernekte gençlere diksiyon öğretmek yerine sözleşme okumayı öğretiyorum</Text><BeginOffset>2934</BeginOffset><EndOffset>3020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teknolojiye karşı değilim</Text><BeginOffset>3022</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>3049</BeginOffset><EndOffset>3054</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teknolojiye karşı değilim</Text><BeginOffset>3022</BeginOffset><EndOffset>3047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>konuşma yetisini kaybeden hastalar için yapılanları hayranlıkla izliyorum</Text><BeginOffset>3055</BeginOffset><EndOffset>3128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="sadece">
    <Conn/>
    <Arg1><Span><Text>Teknolojiye karşı değilim, hatta konuşma yetisini kaybeden hastalar için yapılanları hayranlıkla izliyorum</Text><BeginOffset>3022</BeginOffset><EndOffset>3128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana sorulsun ve hakkım ödensin, bütün istediğim bu</Text><BeginOffset>3130</BeginOffset><EndOffset>3181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3144</BeginOffset><EndOffset>3146</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana sorulsun</Text><BeginOffset>3130</BeginOffset><EndOffset>3143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hakkım ödensin, bütün istediğim bu</Text><BeginOffset>3147</BeginOffset><EndOffset>3181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana sorulsun ve hakkım ödensin, bütün istediğim bu</Text><BeginOffset>3130</BeginOffset><EndOffset>3181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesinizi korumak için özel bir şey yapıyor musunuz</Text><BeginOffset>3183</BeginOffset><EndOffset>3233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3200</BeginOffset><EndOffset>3204</EndOffset></Span></Conn>
    <Arg1><Span><Text>özel bir şey yapıyor musunuz</Text><BeginOffset>3205</BeginOffset><EndOffset>3233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesinizi korumak</Text><BeginOffset>3183</BeginOffset><EndOffset>3199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>musunuz</Text><BeginOffset>3226</BeginOffset><EndOffset>3233</EndOffset></Span></Conn>
    <Arg1><Span><Text>Susuyorum</Text><BeginOffset>3235</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesinizi korumak için özel bir şey yapıyor musunuz</Text><BeginOffset>3183</BeginOffset><EndOffset>3233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Susuyorum</Text><BeginOffset>3235</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazar günleri evde kimseyle konuşmam, eşim buna evliliğimizin sırrı diyor</Text><BeginOffset>3246</BeginOffset><EndOffset>3319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Pazar günleri evde kimseyle konuşmam, eşim buna evliliğimizin sırrı diyor</Text><BeginOffset>3246</BeginOffset><EndOffset>3319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sigarayı bırakalı on sekiz yıl oldu</Text><BeginOffset>3321</BeginOffset><EndOffset>3356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bırakalı</Text><BeginOffset>3330</BeginOffset><EndOffset>3338</EndOffset></Span></Conn>
    <Arg1><Span><Text>on sekiz yıl oldu</Text><BeginOffset>3339</BeginOffset><EndOffset>3356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sigarayı bırakalı</Text><BeginOffset>3321</BeginOffset><EndOffset>3338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sigarayı bırakalı on sekiz yıl oldu</Text><BeginOffset>3321</BeginOffset><EndOffset>3356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maça gitmem, gürültülü lokantada oturmam</Text><BeginOffset>3358</BeginOffset><EndOffset>3398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maça gitmem</Text><BeginOffset>3358</BeginOffset><EndOffset>3369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gürültülü lokantada oturmam</Text><BeginOffset>3371</BeginOffset><EndOffset>3398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Susuyorum. Pazar günleri evde kimseyle konuşmam, eşim buna evliliğimizin sırrı diyor. Sigarayı bırakalı on sekiz yıl oldu. Maça gitmem, gürültülü lokantada oturmam</Text><BeginOffset>3235</BeginOffset><EndOffset>3398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiğ yumurtaymış, zencefilmiş, onların hepsi hikâye</Text><BeginOffset>3400</BeginOffset><EndOffset>3450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>3452</BeginOffset><EndOffset>3458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Susuyorum. Pazar günleri evde kimseyle konuşmam, eşim buna evliliğimizin sırrı diyor. Sigarayı bırakalı on sekiz yıl oldu. Maça gitmem, gürültülü lokantada oturmam. Çiğ yumurtaymış, zencefilmiş, onların hepsi hikâye</Text><BeginOffset>3235</BeginOffset><EndOffset>3450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayda iki gün görme engelliler kütüphanesinde roman okuyorum</Text><BeginOffset>3459</BeginOffset><EndOffset>3518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>3520</BeginOffset><EndOffset>3522</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir de ayda iki gün görme engelliler kütüphanesinde roman okuyorum</Text><BeginOffset>3452</BeginOffset><EndOffset>3518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana en iyi gelen de o</Text><BeginOffset>3523</BeginOffset><EndOffset>3545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ki bana en iyi gelen de o</Text><BeginOffset>3520</BeginOffset><EndOffset>3545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada kimse ağzıma yetiş demiyor</Text><BeginOffset>3547</BeginOffset><EndOffset>3579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir de ayda iki gün görme engelliler kütüphanesinde roman okuyorum, ki bana en iyi gelen de o. Orada kimse ağzıma yetiş demiyor</Text><BeginOffset>3452</BeginOffset><EndOffset>3579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçenlerde yaşlı bir dinleyici mektup yazmış, dördüncü ciltte nezle olmuşsunuz, geçmiş olsun diyor</Text><BeginOffset>3581</BeginOffset><EndOffset>3679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçenlerde yaşlı bir dinleyici mektup yazmış, dördüncü ciltte nezle olmuşsunuz, geçmiş olsun diyor</Text><BeginOffset>3581</BeginOffset><EndOffset>3679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aldığım en güzel ödül odur</Text><BeginOffset>3681</BeginOffset><EndOffset>3707</EndOffset></Span></Arg2>
  </Relation>
</Document>
