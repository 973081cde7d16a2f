<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ayrılarak</Text><BeginOffset>106</BeginOffset><EndOffset>115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskişehir'de dedesinden kalan simit fırınının başına geçti</Text><BeginOffset>116</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört yıl önce bir sigorta şirketindeki işinden ayrılarak</Text><BeginOffset>59</BeginOffset><EndOffset>115</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz bir yaşındaki Ozan Tunalı, dört yıl önce bir sigorta şirketindeki işinden ayrılarak Eskişehir'de dedesinden kalan simit fırınının başına geçti</Text><BeginOffset>27</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisiyle konuşabilmek için bizim de gece üçte kalkmamız gerekti</Text><BeginOffset>176</BeginOffset><EndOffset>241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>200</BeginOffset><EndOffset>204</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizim de gece üçte kalkmamız gerekti</Text><BeginOffset>205</BeginOffset><EndOffset>241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisiyle konuşabilmek</Text><BeginOffset>176</BeginOffset><EndOffset>199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisiyle konuşabilmek için bizim de gece üçte kalkmamız gerekti</Text><BeginOffset>176</BeginOffset><EndOffset>241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorularımızı hamur tezgâhının başında, ellerini bir an olsun durdurmaksızın yanıtladı</Text><BeginOffset>243</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>durdurmaksızın</Text><BeginOffset>304</BeginOffset><EndOffset>318</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanıtladı</Text><BeginOffset>319</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorularımızı hamur tezgâhının başında, ellerini bir an olsun durdurmaksızın</Text><BeginOffset>243</BeginOffset><EndOffset>318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sorularımızı hamur tezgâhının başında, ellerini bir an olsun durdurmaksızın yanıtladı</Text><BeginOffset>243</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi bırakıp hayalinin peşinden gidenlerden misiniz</Text><BeginOffset>330</BeginOffset><EndOffset>385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bırakıp</Text><BeginOffset>339</BeginOffset><EndOffset>346</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayalinin peşinden gidenlerden misiniz</Text><BeginOffset>347</BeginOffset><EndOffset>385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi bırakıp</Text><BeginOffset>330</BeginOffset><EndOffset>346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>misiniz</Text><BeginOffset>378</BeginOffset><EndOffset>385</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yok, yok, aman öyle yazmayın</Text><BeginOffset>387</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi bırakıp hayalinin peşinden gidenlerden misiniz</Text><BeginOffset>330</BeginOffset><EndOffset>385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yok, yok, aman öyle yazmayın</Text><BeginOffset>387</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim hayalim falan değildi bu</Text><BeginOffset>417</BeginOffset><EndOffset>447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>tersine</Text><BeginOffset>449</BeginOffset><EndOffset>456</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim hayalim falan değildi bu</Text><BeginOffset>417</BeginOffset><EndOffset>447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bu fırından kaçmak için okudum</Text><BeginOffset>458</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>481</BeginOffset><EndOffset>485</EndOffset></Span></Conn>
    <Arg1><Span><Text>okudum</Text><BeginOffset>486</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu fırından kaçmak</Text><BeginOffset>462</BeginOffset><EndOffset>480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>tersine, ben bu fırından kaçmak için okudum</Text><BeginOffset>449</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün çocukluğum yanık susam kokarak geçti</Text><BeginOffset>494</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kokarak</Text><BeginOffset>523</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçti</Text><BeginOffset>531</BeginOffset><EndOffset>536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanık susam kokarak</Text><BeginOffset>511</BeginOffset><EndOffset>530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bütün çocukluğum yanık susam kokarak geçti</Text><BeginOffset>494</BeginOffset><EndOffset>536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedem kalçasını kırınca dükkânı satmak üzere iki haftalık izin aldım, geldim</Text><BeginOffset>538</BeginOffset><EndOffset>614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kırınca</Text><BeginOffset>554</BeginOffset><EndOffset>561</EndOffset></Span></Conn>
    <Arg1><Span><Text>dükkânı satmak üzere iki haftalık izin aldım, geldim</Text><BeginOffset>562</BeginOffset><EndOffset>614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedem kalçasını kırınca</Text><BeginOffset>538</BeginOffset><EndOffset>561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>577</BeginOffset><EndOffset>582</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki haftalık izin aldım, geldim</Text><BeginOffset>583</BeginOffset><EndOffset>614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dükkânı satmak</Text><BeginOffset>562</BeginOffset><EndOffset>576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Dedem kalçasını kırınca dükkânı satmak üzere iki haftalık izin aldım, geldim</Text><BeginOffset>538</BeginOffset><EndOffset>614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alıcı da hazırdı, telefoncu yapacaktı burayı</Text><BeginOffset>616</BeginOffset><EndOffset>660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>662</BeginOffset><EndOffset>665</EndOffset></Span></Conn>
    <Arg1><Span><Text>Alıcı da hazırdı, telefoncu yapacaktı burayı</Text><BeginOffset>616</BeginOffset><EndOffset>660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeride otuz yıllık iki usta var, ayrıca tablasını buradan dolduran on bir seyyar var</Text><BeginOffset>666</BeginOffset><EndOffset>751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ayrıca</Text><BeginOffset>700</BeginOffset><EndOffset>706</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama içeride otuz yıllık iki usta var</Text><BeginOffset>662</BeginOffset><EndOffset>698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tablasını buradan dolduran on bir seyyar var</Text><BeginOffset>707</BeginOffset><EndOffset>751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama içeride otuz yıllık iki usta var, ayrıca tablasını buradan dolduran on bir seyyar var</Text><BeginOffset>662</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi sabah gelip yüzüme bakıyor, kimse de bir şey sormuyor</Text><BeginOffset>753</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>765</BeginOffset><EndOffset>770</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzüme bakıyor, kimse de bir şey sormuyor</Text><BeginOffset>771</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah gelip</Text><BeginOffset>759</BeginOffset><EndOffset>770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama içeride otuz yıllık iki usta var, ayrıca tablasını buradan dolduran on bir seyyar var. Hepsi sabah gelip yüzüme bakıyor, kimse de bir şey sormuyor</Text><BeginOffset>662</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben, işte, bayram geçsin öyle satarım dedim</Text><BeginOffset>814</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben, işte, bayram geçsin öyle satarım dedim</Text><BeginOffset>814</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sekiz bayram geçti</Text><BeginOffset>859</BeginOffset><EndOffset>877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sekiz bayram geçti</Text><BeginOffset>859</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustalar sizi nasıl karşıladı</Text><BeginOffset>879</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>892</BeginOffset><EndOffset>897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok kibar karşıladılar</Text><BeginOffset>909</BeginOffset><EndOffset>931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustalar sizi nasıl karşıladı</Text><BeginOffset>879</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>933</BeginOffset><EndOffset>935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok kibar karşıladılar</Text><BeginOffset>909</BeginOffset><EndOffset>931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu fırında hiç iyiye işaret değildir</Text><BeginOffset>936</BeginOffset><EndOffset>972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çok kibar karşıladılar, ki bu fırında hiç iyiye işaret değildir</Text><BeginOffset>909</BeginOffset><EndOffset>972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben tabii ilk hafta her şeyi tabloya döktüm ve duvara standart tarif astım</Text><BeginOffset>974</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1018</BeginOffset><EndOffset>1020</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben tabii ilk hafta her şeyi tabloya döktüm</Text><BeginOffset>974</BeginOffset><EndOffset>1017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvara standart tarif astım</Text><BeginOffset>1021</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve duvara standart tarif astım</Text><BeginOffset>1018</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kadar un, şu kadar su, şu kadar dakika</Text><BeginOffset>1050</BeginOffset><EndOffset>1091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve duvara standart tarif astım. Şu kadar un, şu kadar su, şu kadar dakika</Text><BeginOffset>1018</BeginOffset><EndOffset>1091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Satılmış Usta okudu, peki Ozan Bey dedi, harfiyen uyguladı</Text><BeginOffset>1093</BeginOffset><EndOffset>1151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Satılmış Usta okudu, peki Ozan Bey dedi, harfiyen uyguladı</Text><BeginOffset>1093</BeginOffset><EndOffset>1151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gün her şey yolunda gitti</Text><BeginOffset>1153</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üç gün her şey yolunda gitti</Text><BeginOffset>1153</BeginOffset><EndOffset>1181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gün hava lodosa döndü ve bin iki yüz simit lastik gibi çıktı</Text><BeginOffset>1183</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1214</BeginOffset><EndOffset>1216</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dördüncü gün hava lodosa döndü</Text><BeginOffset>1183</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bin iki yüz simit lastik gibi çıktı</Text><BeginOffset>1217</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dördüncü gün hava lodosa döndü</Text><BeginOffset>1183</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bin iki yüz simit lastik gibi çıktı</Text><BeginOffset>1214</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dördüncü gün hava lodosa döndü ve bin iki yüz simit lastik gibi çıktı</Text><BeginOffset>1183</BeginOffset><EndOffset>1252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam öyle olacağını bildiği halde ağzını açmamış</Text><BeginOffset>1254</BeginOffset><EndOffset>1302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1282</BeginOffset><EndOffset>1287</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzını açmamış</Text><BeginOffset>1288</BeginOffset><EndOffset>1302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öyle olacağını bildiği</Text><BeginOffset>1259</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1304</BeginOffset><EndOffset>1309</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dördüncü gün hava lodosa döndü ve bin iki yüz simit lastik gibi çıktı. Adam öyle olacağını bildiği halde ağzını açmamış</Text><BeginOffset>1183</BeginOffset><EndOffset>1302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o her gece kapıdan girerken havayı kokluyor, suyu ona göre koyuyormuş</Text><BeginOffset>1310</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girerken</Text><BeginOffset>1329</BeginOffset><EndOffset>1337</EndOffset></Span></Conn>
    <Arg1><Span><Text>havayı kokluyor, suyu ona göre koyuyormuş</Text><BeginOffset>1338</BeginOffset><EndOffset>1379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gece kapıdan girerken</Text><BeginOffset>1312</BeginOffset><EndOffset>1337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Dördüncü gün hava lodosa döndü ve bin iki yüz simit lastik gibi çıktı. Adam öyle olacağını bildiği halde ağzını açmamış. Meğer o her gece kapıdan girerken havayı kokluyor, suyu ona göre koyuyormuş</Text><BeginOffset>1183</BeginOffset><EndOffset>1379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıdı indirdim, önlüğü taktım</Text><BeginOffset>1381</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kâğıdı indirdim</Text><BeginOffset>1381</BeginOffset><EndOffset>1396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önlüğü taktım</Text><BeginOffset>1398</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Kâğıdı indirdim, önlüğü taktım</Text><BeginOffset>1381</BeginOffset><EndOffset>1411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana Ozan Bey demeyi bırakması bir yıl sürdü</Text><BeginOffset>1413</BeginOffset><EndOffset>1457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana Ozan Bey demeyi bırakması bir yıl sürdü</Text><BeginOffset>1413</BeginOffset><EndOffset>1457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski mesleğiniz hiç mi işe yaramadı</Text><BeginOffset>1459</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>1479</BeginOffset><EndOffset>1481</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaradı canım, hakkını yemeyeyim</Text><BeginOffset>1496</BeginOffset><EndOffset>1527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski mesleğiniz hiç mi işe yaramadı</Text><BeginOffset>1459</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1529</BeginOffset><EndOffset>1535</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaradı canım, hakkını yemeyeyim</Text><BeginOffset>1496</BeginOffset><EndOffset>1527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedem her gün aynı sayıda simit çıkarırdı, kalanı da akşam tavukçuya verirdi. Ben bir yıl boyunca satışı, havayı, üniversitenin sınav takvimini yan yana yazdım. Yağmurda satış üçte bir düşüyor, sınav haftasında ise ikiye katlanıyor. Hamuru buna göre tutarak fireyi neredeyse sıfırladık</Text><BeginOffset>1536</BeginOffset><EndOffset>1821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1586</BeginOffset><EndOffset>1588</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesela dedem her gün aynı sayıda simit çıkarırdı</Text><BeginOffset>1529</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalanı</Text><BeginOffset>1579</BeginOffset><EndOffset>1585</EndOffset></Span><Span><Text>akşam tavukçuya verirdi</Text><BeginOffset>1589</BeginOffset><EndOffset>1612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Mesela dedem her gün aynı sayıda simit çıkarırdı, kalanı da akşam tavukçuya verirdi</Text><BeginOffset>1529</BeginOffset><EndOffset>1612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir yıl boyunca satışı, havayı, üniversitenin sınav takvimini yan yana yazdım</Text><BeginOffset>1614</BeginOffset><EndOffset>1695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben bir yıl boyunca satışı, havayı, üniversitenin sınav takvimini yan yana yazdım</Text><BeginOffset>1614</BeginOffset><EndOffset>1695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağmurda satış üçte bir düşüyor, sınav haftasında ise ikiye katlanıyor</Text><BeginOffset>1697</BeginOffset><EndOffset>1767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1747</BeginOffset><EndOffset>1750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yağmurda satış üçte bir düşüyor</Text><BeginOffset>1697</BeginOffset><EndOffset>1728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınav haftasında</Text><BeginOffset>1730</BeginOffset><EndOffset>1746</EndOffset></Span><Span><Text>ikiye katlanıyor</Text><BeginOffset>1751</BeginOffset><EndOffset>1767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yağmurda satış üçte bir düşüyor, sınav haftasında ise ikiye katlanıyor</Text><BeginOffset>1697</BeginOffset><EndOffset>1767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hamuru buna göre tutarak fireyi neredeyse sıfırladık</Text><BeginOffset>1769</BeginOffset><EndOffset>1821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutarak</Text><BeginOffset>1786</BeginOffset><EndOffset>1793</EndOffset></Span></Conn>
    <Arg1><Span><Text>fireyi neredeyse sıfırladık</Text><BeginOffset>1794</BeginOffset><EndOffset>1821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hamuru buna göre tutarak</Text><BeginOffset>1769</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1823</BeginOffset><EndOffset>1830</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hamuru buna göre tutarak fireyi neredeyse sıfırladık</Text><BeginOffset>1769</BeginOffset><EndOffset>1821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ustalara ilk defa yıllık izin verebildik</Text><BeginOffset>1831</BeginOffset><EndOffset>1871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Böylece ustalara ilk defa yıllık izin verebildik</Text><BeginOffset>1823</BeginOffset><EndOffset>1871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Satılmış Usta elli sekiz yaşında denize gitti</Text><BeginOffset>1873</BeginOffset><EndOffset>1918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1920</BeginOffset><EndOffset>1925</EndOffset></Span></Conn>
    <Arg1><Span><Text>Satılmış Usta elli sekiz yaşında denize gitti</Text><BeginOffset>1873</BeginOffset><EndOffset>1918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçte uyandığı için otelin fırıncısına yardım etmiş</Text><BeginOffset>1926</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1940</BeginOffset><EndOffset>1944</EndOffset></Span></Conn>
    <Arg1><Span><Text>otelin fırıncısına yardım etmiş</Text><BeginOffset>1945</BeginOffset><EndOffset>1976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat üçte uyandığı</Text><BeginOffset>1920</BeginOffset><EndOffset>1939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Satılmış Usta elli sekiz yaşında denize gitti, fakat üçte uyandığı için otelin fırıncısına yardım etmiş</Text><BeginOffset>1873</BeginOffset><EndOffset>1976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanınızda yetişen genç var mı</Text><BeginOffset>1978</BeginOffset><EndOffset>2007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>2005</BeginOffset><EndOffset>2007</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir tane var, Yusuf, on dokuz yaşında</Text><BeginOffset>2009</BeginOffset><EndOffset>2046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanınızda yetişen genç var mı</Text><BeginOffset>1978</BeginOffset><EndOffset>2007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir tane var, Yusuf, on dokuz yaşında</Text><BeginOffset>2009</BeginOffset><EndOffset>2046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan önce yedi kişi geldi, en uzunu üç hafta dayandı</Text><BeginOffset>2048</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ondan önce yedi kişi geldi, en uzunu üç hafta dayandı</Text><BeginOffset>2048</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızamıyorum, o yaşta kim gecesini kırk derecelik bir odada geçirmek ister</Text><BeginOffset>2103</BeginOffset><EndOffset>2176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kızamıyorum, o yaşta kim gecesini kırk derecelik bir odada geçirmek ister</Text><BeginOffset>2103</BeginOffset><EndOffset>2176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yusuf'un eli çok iyi, dakikada on dört halka bağlıyor</Text><BeginOffset>2178</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Yusuf'un eli çok iyi, dakikada on dört halka bağlıyor</Text><BeginOffset>2178</BeginOffset><EndOffset>2231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim rekorum dokuz</Text><BeginOffset>2233</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yusuf'un eli çok iyi, dakikada on dört halka bağlıyor. Benim rekorum dokuz</Text><BeginOffset>2178</BeginOffset><EndOffset>2252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimizden kaçmasın diye seneye kârdan pay vereceğiz, daha haberi yok</Text><BeginOffset>2254</BeginOffset><EndOffset>2322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2273</BeginOffset><EndOffset>2277</EndOffset></Span></Conn>
    <Arg1><Span><Text>seneye kârdan pay vereceğiz, daha haberi yok</Text><BeginOffset>2278</BeginOffset><EndOffset>2322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimizden kaçmasın</Text><BeginOffset>2254</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Elimizden kaçmasın diye seneye kârdan pay vereceğiz, daha haberi yok</Text><BeginOffset>2254</BeginOffset><EndOffset>2322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Simide gelen her zam haber oluyor</Text><BeginOffset>2324</BeginOffset><EndOffset>2357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Simide gelen her zam haber oluyor</Text><BeginOffset>2324</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tezgâhın bu tarafından bakınca durum ne</Text><BeginOffset>2359</BeginOffset><EndOffset>2398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakınca</Text><BeginOffset>2382</BeginOffset><EndOffset>2389</EndOffset></Span></Conn>
    <Arg1><Span><Text>durum ne</Text><BeginOffset>2390</BeginOffset><EndOffset>2398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tezgâhın bu tarafından bakınca</Text><BeginOffset>2359</BeginOffset><EndOffset>2389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2396</BeginOffset><EndOffset>2398</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ya, çok zor bir şey o</Text><BeginOffset>2400</BeginOffset><EndOffset>2421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tezgâhın bu tarafından bakınca durum ne</Text><BeginOffset>2359</BeginOffset><EndOffset>2398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ya, çok zor bir şey o</Text><BeginOffset>2400</BeginOffset><EndOffset>2421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pastaneci fiyatını artırır, kimsenin ruhu duymaz. Biz artırdığımızda memleket meselesi oluyor</Text><BeginOffset>2423</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Pastaneci fiyatını artırır, kimsenin ruhu duymaz</Text><BeginOffset>2423</BeginOffset><EndOffset>2471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz artırdığımızda memleket meselesi oluyor</Text><BeginOffset>2473</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>artırdığımızda</Text><BeginOffset>2477</BeginOffset><EndOffset>2491</EndOffset></Span></Conn>
    <Arg1><Span><Text>memleket meselesi oluyor</Text><BeginOffset>2492</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz artırdığımızda</Text><BeginOffset>2473</BeginOffset><EndOffset>2491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Biz artırdığımızda memleket meselesi oluyor</Text><BeginOffset>2473</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haksız da değiller</Text><BeginOffset>2518</BeginOffset><EndOffset>2536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2538</BeginOffset><EndOffset>2543</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haksız da değiller</Text><BeginOffset>2518</BeginOffset><EndOffset>2536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu birçok insanın öğle yemeği</Text><BeginOffset>2544</BeginOffset><EndOffset>2573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>2575</BeginOffset><EndOffset>2585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haksız da değiller, çünkü bu birçok insanın öğle yemeği</Text><BeginOffset>2518</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>susam dışarıdan geliyor ve dolarla geliyor</Text><BeginOffset>2586</BeginOffset><EndOffset>2628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2610</BeginOffset><EndOffset>2612</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öte yandan susam dışarıdan geliyor</Text><BeginOffset>2575</BeginOffset><EndOffset>2609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dolarla geliyor</Text><BeginOffset>2613</BeginOffset><EndOffset>2628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="keza">
    <Conn/>
    <Arg1><Span><Text>Öte yandan susam dışarıdan geliyor ve dolarla geliyor</Text><BeginOffset>2575</BeginOffset><EndOffset>2628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pekmez, odun, kira, hepsi aynı</Text><BeginOffset>2630</BeginOffset><EndOffset>2660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Öte yandan susam dışarıdan geliyor ve dolarla geliyor. Pekmez, odun, kira, hepsi aynı</Text><BeginOffset>2575</BeginOffset><EndOffset>2660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya zam yapacaksın ya simidi küçülteceksin, üçüncü bir yol yok</Text><BeginOffset>2662</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>2662</BeginOffset><EndOffset>2664</EndOffset></Span><Span><Text>ya</Text><BeginOffset>2680</BeginOffset><EndOffset>2682</EndOffset></Span></Conn>
    <Arg1><Span><Text>zam yapacaksın</Text><BeginOffset>2665</BeginOffset><EndOffset>2679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>simidi küçülteceksin, üçüncü bir yol yok</Text><BeginOffset>2683</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ya zam yapacaksın ya simidi küçülteceksin, üçüncü bir yol yok</Text><BeginOffset>2662</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben müşteriyi kandırmaktansa azarını işitmeyi tercih ediyorum</Text><BeginOffset>2725</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>kandırmaktansa</Text><BeginOffset>2739</BeginOffset><EndOffset>2753</EndOffset></Span></Conn>
    <Arg1><Span><Text>azarını işitmeyi tercih ediyorum</Text><BeginOffset>2754</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşteriyi kandırmaktansa</Text><BeginOffset>2729</BeginOffset><EndOffset>2753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben müşteriyi kandırmaktansa azarını işitmeyi tercih ediyorum</Text><BeginOffset>2725</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekonominin halini de, şey, haberlerden önce buradan görüyorum zaten</Text><BeginOffset>2788</BeginOffset><EndOffset>2855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ekonominin halini de, şey, haberlerden önce buradan görüyorum zaten</Text><BeginOffset>2788</BeginOffset><EndOffset>2855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden iki simit bir ayran alan öğrenci şimdi arkadaşıyla bir simidi bölüşüyor</Text><BeginOffset>2857</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Eskiden iki simit bir ayran alan öğrenci şimdi arkadaşıyla bir simidi bölüşüyor</Text><BeginOffset>2857</BeginOffset><EndOffset>2936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünden kalan var mı diye soranların arasında kravatlılar başladı</Text><BeginOffset>2938</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dünden kalan var mı diye soranların arasında kravatlılar başladı</Text><BeginOffset>2938</BeginOffset><EndOffset>3002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pişman olduğunuz oluyor mu</Text><BeginOffset>3004</BeginOffset><EndOffset>3030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>3028</BeginOffset><EndOffset>3030</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gece iki buçukta, alarm çaldığı zaman pişmanım</Text><BeginOffset>3032</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pişman olduğunuz oluyor mu</Text><BeginOffset>3004</BeginOffset><EndOffset>3030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3068</BeginOffset><EndOffset>3073</EndOffset></Span></Conn>
    <Arg1><Span><Text>pişmanım</Text><BeginOffset>3074</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gece iki buçukta, alarm çaldığı</Text><BeginOffset>3032</BeginOffset><EndOffset>3067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Her gece iki buçukta, alarm çaldığı zaman pişmanım</Text><BeginOffset>3032</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarım akşam yemeğine otururken ben yatıyorum</Text><BeginOffset>3084</BeginOffset><EndOffset>3135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>otururken</Text><BeginOffset>3112</BeginOffset><EndOffset>3121</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben yatıyorum</Text><BeginOffset>3122</BeginOffset><EndOffset>3135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarım akşam yemeğine otururken</Text><BeginOffset>3084</BeginOffset><EndOffset>3121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu yüzden</Text><BeginOffset>3155</BeginOffset><EndOffset>3164</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arkadaşlarım akşam yemeğine otururken ben yatıyorum</Text><BeginOffset>3084</BeginOffset><EndOffset>3135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir nişan bozuldu bu yüzden, kıza da hak veriyorum</Text><BeginOffset>3137</BeginOffset><EndOffset>3187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Özetle</Text><BeginOffset>3189</BeginOffset><EndOffset>3195</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gece iki buçukta, alarm çaldığı zaman pişmanım. Arkadaşlarım akşam yemeğine otururken ben yatıyorum. Bir nişan bozuldu bu yüzden, kıza da hak veriyorum</Text><BeginOffset>3032</BeginOffset><EndOffset>3187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye tavsiye etmem</Text><BeginOffset>3196</BeginOffset><EndOffset>3217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>3219</BeginOffset><EndOffset>3226</EndOffset></Span></Conn>
    <Arg1><Span><Text>Özetle kimseye tavsiye etmem</Text><BeginOffset>3189</BeginOffset><EndOffset>3217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saat beş gibi ilk kürek çıkıyor ya, sokak daha karanlık, kapının önünde nöbetten çıkmış hemşireler bekliyor. O on dakika çok güzel</Text><BeginOffset>3227</BeginOffset><EndOffset>3357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yine de saat beş gibi ilk kürek çıkıyor ya, sokak daha karanlık, kapının önünde nöbetten çıkmış hemşireler bekliyor</Text><BeginOffset>3219</BeginOffset><EndOffset>3334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O on dakika çok güzel</Text><BeginOffset>3336</BeginOffset><EndOffset>3357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Yine de saat beş gibi ilk kürek çıkıyor ya, sokak daha karanlık, kapının önünde nöbetten çıkmış hemşireler bekliyor. O on dakika çok güzel</Text><BeginOffset>3219</BeginOffset><EndOffset>3357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedem de haftada bir bastonuyla geliyor, bir tane alıp ortadan kırıyor ve sesini dinliyor</Text><BeginOffset>3359</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>3409</BeginOffset><EndOffset>3413</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortadan kırıyor</Text><BeginOffset>3414</BeginOffset><EndOffset>3429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haftada bir bastonuyla geliyor, bir tane alıp</Text><BeginOffset>3368</BeginOffset><EndOffset>3413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3430</BeginOffset><EndOffset>3432</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortadan kırıyor</Text><BeginOffset>3414</BeginOffset><EndOffset>3429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sesini dinliyor</Text><BeginOffset>3433</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dedem de haftada bir bastonuyla geliyor, bir tane alıp ortadan kırıyor ve sesini dinliyor</Text><BeginOffset>3359</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiye kadar olmuş demedi</Text><BeginOffset>3450</BeginOffset><EndOffset>3476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3478</BeginOffset><EndOffset>3484</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiye kadar olmuş demedi</Text><BeginOffset>3450</BeginOffset><EndOffset>3476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen hafta ilk defa hepsini yedi</Text><BeginOffset>3485</BeginOffset><EndOffset>3518</EndOffset></Span></Arg2>
  </Relation>
</Document>
