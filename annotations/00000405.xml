<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gittiklerinde</Text><BeginOffset>49</BeginOffset><EndOffset>62</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben dört, kardeşim iki yaşındaydı</Text><BeginOffset>63</BeginOffset><EndOffset>96</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemle babam Almanya'ya gittiklerinde</Text><BeginOffset>24</BeginOffset><EndOffset>62</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annemle babam Almanya'ya gittiklerinde ben dört, kardeşim iki yaşındaydı</Text><BeginOffset>24</BeginOffset><EndOffset>96</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizi iki yıllığına Çorum'daki anneannemin yanına bırakmışlardı</Text><BeginOffset>98</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bizi iki yıllığına Çorum'daki anneannemin yanına bırakmışlardı</Text><BeginOffset>98</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir traktör parası biriktirip döneceklerdi</Text><BeginOffset>162</BeginOffset><EndOffset>204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>biriktirip</Text><BeginOffset>181</BeginOffset><EndOffset>191</EndOffset></Span></Conn>
    <Arg1><Span><Text>döneceklerdi</Text><BeginOffset>192</BeginOffset><EndOffset>204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir traktör parası biriktirip</Text><BeginOffset>162</BeginOffset><EndOffset>191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bizi iki yıllığına Çorum'daki anneannemin yanına bırakmışlardı. Bir traktör parası biriktirip döneceklerdi</Text><BeginOffset>98</BeginOffset><EndOffset>204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O iki yıl dokuz yıl sürdü</Text><BeginOffset>206</BeginOffset><EndOffset>231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O iki yıl dokuz yıl sürdü</Text><BeginOffset>206</BeginOffset><EndOffset>231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahallede bizim gibi, yazdan yaza gördüğü bir kadına anne demeye çalışan yedi sekiz çocuk daha vardı</Text><BeginOffset>233</BeginOffset><EndOffset>333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mahallede bizim gibi, yazdan yaza gördüğü bir kadına anne demeye çalışan yedi sekiz çocuk daha vardı</Text><BeginOffset>233</BeginOffset><EndOffset>333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz naylon gömleklerimizden ve kokulu silgilerimizden tanınırdık</Text><BeginOffset>335</BeginOffset><EndOffset>403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepimiz naylon gömleklerimizden ve kokulu silgilerimizden tanınırdık</Text><BeginOffset>335</BeginOffset><EndOffset>403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem okuma bilmediği için bize mektup yerine kaset gelirdi</Text><BeginOffset>405</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>431</BeginOffset><EndOffset>435</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize mektup yerine kaset gelirdi</Text><BeginOffset>436</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem okuma bilmediği</Text><BeginOffset>405</BeginOffset><EndOffset>430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anneannem okuma bilmediği için bize mektup yerine kaset gelirdi</Text><BeginOffset>405</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İzne çıkan bir hemşerinin bavulunda, çikolataların ve ağrı kesicilerin arasında yolculuk eden altmış dakikalık kasetlerdi bunlar</Text><BeginOffset>470</BeginOffset><EndOffset>598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İzne çıkan bir hemşerinin bavulunda, çikolataların ve ağrı kesicilerin arasında yolculuk eden altmış dakikalık kasetlerdi bunlar</Text><BeginOffset>470</BeginOffset><EndOffset>598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinlemenin değişmez bir töreni vardı</Text><BeginOffset>600</BeginOffset><EndOffset>636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dinlemenin değişmez bir töreni vardı</Text><BeginOffset>600</BeginOffset><EndOffset>636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teyp dantel örtüsünün altından çıkarılır, komşulara haber salınır ve herkes sedirdeki yerini aldıktan sonra düğmeye dayım basardı</Text><BeginOffset>638</BeginOffset><EndOffset>767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Teyp dantel örtüsünün altından çıkarılır</Text><BeginOffset>638</BeginOffset><EndOffset>678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>komşulara haber salınır</Text><BeginOffset>680</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>704</BeginOffset><EndOffset>706</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşulara haber salınır</Text><BeginOffset>680</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes sedirdeki yerini aldıktan sonra düğmeye dayım basardı</Text><BeginOffset>707</BeginOffset><EndOffset>767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>740</BeginOffset><EndOffset>745</EndOffset></Span></Conn>
    <Arg1><Span><Text>düğmeye dayım basardı</Text><BeginOffset>746</BeginOffset><EndOffset>767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve herkes sedirdeki yerini aldıktan</Text><BeginOffset>704</BeginOffset><EndOffset>739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Teyp dantel örtüsünün altından çıkarılır, komşulara haber salınır ve herkes sedirdeki yerini aldıktan sonra düğmeye dayım basardı</Text><BeginOffset>638</BeginOffset><EndOffset>767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yüzde babam konuşurdu</Text><BeginOffset>769</BeginOffset><EndOffset>794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk yüzde babam konuşurdu</Text><BeginOffset>769</BeginOffset><EndOffset>794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Radyoda ajans okur gibi bütün akrabaya yaş sırasıyla selam söyler, ardından markın kaç lira olduğunu bildirirdi</Text><BeginOffset>796</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>815</BeginOffset><EndOffset>819</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün akrabaya yaş sırasıyla selam söyler</Text><BeginOffset>820</BeginOffset><EndOffset>861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Radyoda ajans okur</Text><BeginOffset>796</BeginOffset><EndOffset>814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>863</BeginOffset><EndOffset>871</EndOffset></Span></Conn>
    <Arg1><Span><Text>Radyoda ajans okur gibi bütün akrabaya yaş sırasıyla selam söyler</Text><BeginOffset>796</BeginOffset><EndOffset>861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>markın kaç lira olduğunu bildirirdi</Text><BeginOffset>872</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>920</BeginOffset><EndOffset>923</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yüzde babam konuşurdu</Text><BeginOffset>769</BeginOffset><EndOffset>794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci yüz</Text><BeginOffset>909</BeginOffset><EndOffset>919</EndOffset></Span><Span><Text>annemindi</Text><BeginOffset>924</BeginOffset><EndOffset>933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkinci yüz ise annemindi</Text><BeginOffset>909</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem hep aynı şeyleri anlatırdı</Text><BeginOffset>935</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Annem hep aynı şeyleri anlatırdı</Text><BeginOffset>935</BeginOffset><EndOffset>967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıştığı bisküvi fabrikası tertemizdi, ustabaşı onu kızı gibi seviyordu, oturdukları evin musluğundan sıcak su akıyordu</Text><BeginOffset>969</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çalıştığı bisküvi fabrikası tertemizdi</Text><BeginOffset>969</BeginOffset><EndOffset>1007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ustabaşı onu kızı gibi seviyordu</Text><BeginOffset>1009</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ustabaşı onu kızı gibi seviyordu</Text><BeginOffset>1009</BeginOffset><EndOffset>1041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturdukları evin musluğundan sıcak su akıyordu</Text><BeginOffset>1043</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1091</BeginOffset><EndOffset>1095</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çalıştığı bisküvi fabrikası tertemizdi, ustabaşı onu kızı gibi seviyordu, oturdukları evin musluğundan sıcak su akıyordu</Text><BeginOffset>969</BeginOffset><EndOffset>1089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>keyfi yerindeydi</Text><BeginOffset>1096</BeginOffset><EndOffset>1112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yani keyfi yerindeydi</Text><BeginOffset>1091</BeginOffset><EndOffset>1112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cümlelerinin arasında sık sık bir tık sesi duyulurdu</Text><BeginOffset>1114</BeginOffset><EndOffset>1166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cümlelerinin arasında sık sık bir tık sesi duyulurdu</Text><BeginOffset>1114</BeginOffset><EndOffset>1166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu teybin bozukluğuna verirdim</Text><BeginOffset>1168</BeginOffset><EndOffset>1204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ben bunu teybin bozukluğuna verirdim</Text><BeginOffset>1168</BeginOffset><EndOffset>1204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem her tıkta başını pencereye çevirir ve yazmasının ucuyla oynardı</Text><BeginOffset>1206</BeginOffset><EndOffset>1279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1251</BeginOffset><EndOffset>1253</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anneannem her tıkta başını pencereye çevirir</Text><BeginOffset>1206</BeginOffset><EndOffset>1250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazmasının ucuyla oynardı</Text><BeginOffset>1254</BeginOffset><EndOffset>1279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anneannem her tıkta başını pencereye çevirir ve yazmasının ucuyla oynardı</Text><BeginOffset>1206</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O seslerin ne olduğunu ancak kendi çocuğum doğduğunda anladım</Text><BeginOffset>1281</BeginOffset><EndOffset>1342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>doğduğunda</Text><BeginOffset>1324</BeginOffset><EndOffset>1334</EndOffset></Span></Conn>
    <Arg1><Span><Text>anladım</Text><BeginOffset>1335</BeginOffset><EndOffset>1342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O seslerin ne olduğunu ancak kendi çocuğum doğduğunda</Text><BeginOffset>1281</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O seslerin ne olduğunu ancak kendi çocuğum doğduğunda anladım</Text><BeginOffset>1281</BeginOffset><EndOffset>1342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem ağladığını duymayalım diye kaydı durduruyor, yüzünü yıkayıp kaldığı yerden devam ediyormuş</Text><BeginOffset>1344</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1372</BeginOffset><EndOffset>1376</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaydı durduruyor</Text><BeginOffset>1377</BeginOffset><EndOffset>1393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem ağladığını duymayalım</Text><BeginOffset>1344</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annem ağladığını duymayalım diye kaydı durduruyor</Text><BeginOffset>1344</BeginOffset><EndOffset>1393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünü yıkayıp kaldığı yerden devam ediyormuş</Text><BeginOffset>1395</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yıkayıp</Text><BeginOffset>1402</BeginOffset><EndOffset>1409</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldığı yerden devam ediyormuş</Text><BeginOffset>1410</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünü yıkayıp</Text><BeginOffset>1395</BeginOffset><EndOffset>1409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annem ağladığını duymayalım diye kaydı durduruyor, yüzünü yıkayıp kaldığı yerden devam ediyormuş</Text><BeginOffset>1344</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kasette tam yirmi üç tane saydım</Text><BeginOffset>1442</BeginOffset><EndOffset>1478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir kasette tam yirmi üç tane saydım</Text><BeginOffset>1442</BeginOffset><EndOffset>1478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı aynı kasetin üstüne doldurmak âdetti, çünkü boş kaset bizim oralarda hem pahalıydı hem de zor bulunuyordu</Text><BeginOffset>1480</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1525</BeginOffset><EndOffset>1530</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevabı aynı kasetin üstüne doldurmak âdetti</Text><BeginOffset>1480</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boş kaset bizim oralarda hem pahalıydı hem de zor bulunuyordu</Text><BeginOffset>1531</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>1556</BeginOffset><EndOffset>1559</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>1570</BeginOffset><EndOffset>1576</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü boş kaset bizim oralarda</Text><BeginOffset>1525</BeginOffset><EndOffset>1555</EndOffset></Span><Span><Text>pahalıydı</Text><BeginOffset>1560</BeginOffset><EndOffset>1569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zor bulunuyordu</Text><BeginOffset>1577</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>1594</BeginOffset><EndOffset>1604</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevabı aynı kasetin üstüne doldurmak âdetti</Text><BeginOffset>1480</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıllardan elimde topu topu üç tane kaldı</Text><BeginOffset>1605</BeginOffset><EndOffset>1647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle o yıllardan elimde topu topu üç tane kaldı</Text><BeginOffset>1594</BeginOffset><EndOffset>1647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kardeşim mikrofonun karşısında bülbül kesilir, okulda öğrendiği bütün şiirleri peş peşe okurdu</Text><BeginOffset>1649</BeginOffset><EndOffset>1743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kardeşim mikrofonun karşısında bülbül kesilir</Text><BeginOffset>1649</BeginOffset><EndOffset>1694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulda öğrendiği bütün şiirleri peş peşe okurdu</Text><BeginOffset>1696</BeginOffset><EndOffset>1743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Bense</Text><BeginOffset>1745</BeginOffset><EndOffset>1750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kardeşim mikrofonun karşısında bülbül kesilir, okulda öğrendiği bütün şiirleri peş peşe okurdu</Text><BeginOffset>1649</BeginOffset><EndOffset>1743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bense ağzımı açmazdım</Text><BeginOffset>1745</BeginOffset><EndOffset>1766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>1781</BeginOffset><EndOffset>1788</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bense ağzımı açmazdım</Text><BeginOffset>1745</BeginOffset><EndOffset>1766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küs değildim</Text><BeginOffset>1768</BeginOffset><EndOffset>1780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Küs değildim aslında</Text><BeginOffset>1768</BeginOffset><EndOffset>1788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne diyeceğimi bilmiyordum</Text><BeginOffset>1790</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ne diyeceğimi bilmiyordum</Text><BeginOffset>1790</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzünü gözümün önüne getiremediğim birine, dönen iki küçük makaraya bakarak ne anlatabilirdim</Text><BeginOffset>1817</BeginOffset><EndOffset>1910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>1885</BeginOffset><EndOffset>1892</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne anlatabilirdim</Text><BeginOffset>1893</BeginOffset><EndOffset>1910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzünü gözümün önüne getiremediğim birine, dönen iki küçük makaraya bakarak</Text><BeginOffset>1817</BeginOffset><EndOffset>1892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yüzünü gözümün önüne getiremediğim birine, dönen iki küçük makaraya bakarak ne anlatabilirdim</Text><BeginOffset>1817</BeginOffset><EndOffset>1910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayım çok üstelerse "Ellerinizden öperim," der, bahçeye kaçardım</Text><BeginOffset>1912</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>üstelerse</Text><BeginOffset>1922</BeginOffset><EndOffset>1931</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ellerinizden öperim," der, bahçeye kaçardım</Text><BeginOffset>1933</BeginOffset><EndOffset>1976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayım çok üstelerse</Text><BeginOffset>1912</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ellerinizden öperim," der</Text><BeginOffset>1933</BeginOffset><EndOffset>1958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bahçeye kaçardım</Text><BeginOffset>1960</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dayım çok üstelerse "Ellerinizden öperim," der, bahçeye kaçardım</Text><BeginOffset>1912</BeginOffset><EndOffset>1976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her temmuz, tavanına denkler bağlanmış turuncu bir arabayla çıkagelirlerdi</Text><BeginOffset>1978</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her temmuz, tavanına denkler bağlanmış turuncu bir arabayla çıkagelirlerdi</Text><BeginOffset>1978</BeginOffset><EndOffset>2052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört haftalık iznin bir haftası yolda geçerdi</Text><BeginOffset>2054</BeginOffset><EndOffset>2099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2108</BeginOffset><EndOffset>2110</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört haftalık iznin bir haftası yolda geçerdi</Text><BeginOffset>2054</BeginOffset><EndOffset>2099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalanı</Text><BeginOffset>2101</BeginOffset><EndOffset>2107</EndOffset></Span><Span><Text>akraba ziyaretlerine, tapu dairesine ve bitmek bilmeyen düğünlere giderdi</Text><BeginOffset>2111</BeginOffset><EndOffset>2184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kalanı da akraba ziyaretlerine, tapu dairesine ve bitmek bilmeyen düğünlere giderdi</Text><BeginOffset>2101</BeginOffset><EndOffset>2184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin getirdiği elbiseler bana hep küçük gelirdi, zira onları bir önceki yaz bıraktığı çocuğa göre alırdı</Text><BeginOffset>2186</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2238</BeginOffset><EndOffset>2242</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annemin getirdiği elbiseler bana hep küçük gelirdi</Text><BeginOffset>2186</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları bir önceki yaz bıraktığı çocuğa göre alırdı</Text><BeginOffset>2243</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annemin getirdiği elbiseler bana hep küçük gelirdi, zira onları bir önceki yaz bıraktığı çocuğa göre alırdı</Text><BeginOffset>2186</BeginOffset><EndOffset>2293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam kokusuna alışmaya başladığım günlerde bavullar yeniden ortaya çıkardı</Text><BeginOffset>2295</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tam kokusuna alışmaya başladığım günlerde bavullar yeniden ortaya çıkardı</Text><BeginOffset>2295</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimle vedalaşmamak için daima gece yarısı yola koyulurlardı</Text><BeginOffset>2370</BeginOffset><EndOffset>2431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2391</BeginOffset><EndOffset>2395</EndOffset></Span></Conn>
    <Arg1><Span><Text>daima gece yarısı yola koyulurlardı</Text><BeginOffset>2396</BeginOffset><EndOffset>2431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimle vedalaşmamak</Text><BeginOffset>2370</BeginOffset><EndOffset>2390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bizimle vedalaşmamak için daima gece yarısı yola koyulurlardı</Text><BeginOffset>2370</BeginOffset><EndOffset>2431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah uyandığımızda yastığımızın altında birer çikolata, kapının önünde anneannemin döktüğü suyun kurumaya yüz tutmuş izini bulurduk</Text><BeginOffset>2433</BeginOffset><EndOffset>2565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uyandığımızda</Text><BeginOffset>2439</BeginOffset><EndOffset>2452</EndOffset></Span></Conn>
    <Arg1><Span><Text>yastığımızın altında birer çikolata, kapının önünde anneannemin döktüğü suyun kurumaya yüz tutmuş izini bulurduk</Text><BeginOffset>2453</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah uyandığımızda</Text><BeginOffset>2433</BeginOffset><EndOffset>2452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sabah uyandığımızda yastığımızın altında birer çikolata, kapının önünde anneannemin döktüğü suyun kurumaya yüz tutmuş izini bulurduk</Text><BeginOffset>2433</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kardeşim kendi payını hemen yerdi</Text><BeginOffset>2567</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kardeşim kendi payını hemen yerdi</Text><BeginOffset>2567</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki ertesi yaza kadar dolapta beklerdi</Text><BeginOffset>2602</BeginOffset><EndOffset>2644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benimki ertesi yaza kadar dolapta beklerdi</Text><BeginOffset>2602</BeginOffset><EndOffset>2644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On üç yaşımda bizi yanlarına aldırdılar</Text><BeginOffset>2646</BeginOffset><EndOffset>2685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On üç yaşımda bizi yanlarına aldırdılar</Text><BeginOffset>2646</BeginOffset><EndOffset>2685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Musluğundan sıcak su akan ev, tuvaleti merdiven sahanlığında olan tek gözlü bir çatı katı çıktı</Text><BeginOffset>2687</BeginOffset><EndOffset>2782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Musluğundan sıcak su akan ev, tuvaleti merdiven sahanlığında olan tek gözlü bir çatı katı çıktı</Text><BeginOffset>2687</BeginOffset><EndOffset>2782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemle birbirimize alışmamız kolay olmadı</Text><BeginOffset>2784</BeginOffset><EndOffset>2826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Annemle birbirimize alışmamız kolay olmadı</Text><BeginOffset>2784</BeginOffset><EndOffset>2826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı mutfakta, birbirine yol veren iki kibar kiracı gibi yaşadık yıllarca</Text><BeginOffset>2828</BeginOffset><EndOffset>2901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aynı mutfakta, birbirine yol veren iki kibar kiracı gibi yaşadık yıllarca</Text><BeginOffset>2828</BeginOffset><EndOffset>2901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne o bana kaçırdığı çocukluğumu sordu ne de ben ona hesap sordum</Text><BeginOffset>2903</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne</Text><BeginOffset>2903</BeginOffset><EndOffset>2905</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>2941</BeginOffset><EndOffset>2946</EndOffset></Span></Conn>
    <Arg1><Span><Text>o bana kaçırdığı çocukluğumu sordu</Text><BeginOffset>2906</BeginOffset><EndOffset>2940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben ona hesap sordum</Text><BeginOffset>2947</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2977</BeginOffset><EndOffset>2979</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annemle birbirimize alışmamız kolay olmadı. Aynı mutfakta, birbirine yol veren iki kibar kiracı gibi yaşadık yıllarca. Ne o bana kaçırdığı çocukluğumu sordu ne de ben ona hesap sordum</Text><BeginOffset>2784</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Traktör</Text><BeginOffset>2969</BeginOffset><EndOffset>2976</EndOffset></Span><Span><Text>hiçbir zaman alınmadı</Text><BeginOffset>2980</BeginOffset><EndOffset>3001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Traktör de hiçbir zaman alınmadı</Text><BeginOffset>2969</BeginOffset><EndOffset>3001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış, cenazeden sonra evini boşaltırken dikiş kutusunun dibinde etiketsiz bir kaset buldum</Text><BeginOffset>3003</BeginOffset><EndOffset>3098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>boşaltırken</Text><BeginOffset>3036</BeginOffset><EndOffset>3047</EndOffset></Span></Conn>
    <Arg1><Span><Text>dikiş kutusunun dibinde etiketsiz bir kaset buldum</Text><BeginOffset>3048</BeginOffset><EndOffset>3098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış, cenazeden sonra evini boşaltırken</Text><BeginOffset>3003</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen kış, cenazeden sonra evini boşaltırken dikiş kutusunun dibinde etiketsiz bir kaset buldum</Text><BeginOffset>3003</BeginOffset><EndOffset>3098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalacak bir alet bulmak için bit pazarında iki hafta sonu harcamam gerekti</Text><BeginOffset>3100</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3124</BeginOffset><EndOffset>3128</EndOffset></Span></Conn>
    <Arg1><Span><Text>bit pazarında iki hafta sonu harcamam gerekti</Text><BeginOffset>3129</BeginOffset><EndOffset>3174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalacak bir alet bulmak</Text><BeginOffset>3100</BeginOffset><EndOffset>3123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çalacak bir alet bulmak için bit pazarında iki hafta sonu harcamam gerekti</Text><BeginOffset>3100</BeginOffset><EndOffset>3174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde şarkı türkü olacağını sanıyordum</Text><BeginOffset>3176</BeginOffset><EndOffset>3215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3217</BeginOffset><EndOffset>3221</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçinde şarkı türkü olacağını sanıyordum</Text><BeginOffset>3176</BeginOffset><EndOffset>3215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baştan sona benim sesim vardı</Text><BeginOffset>3222</BeginOffset><EndOffset>3251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Oysa baştan sona benim sesim vardı</Text><BeginOffset>3217</BeginOffset><EndOffset>3251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem, iki teybi yan yana koyarak dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış ve hepsini art arda eklemişti</Text><BeginOffset>3253</BeginOffset><EndOffset>3389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koyarak</Text><BeginOffset>3279</BeginOffset><EndOffset>3286</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış</Text><BeginOffset>3287</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem, iki teybi yan yana koyarak</Text><BeginOffset>3253</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3360</BeginOffset><EndOffset>3362</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem, iki teybi yan yana koyarak dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış</Text><BeginOffset>3253</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini art arda eklemişti</Text><BeginOffset>3363</BeginOffset><EndOffset>3389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Annem, iki teybi yan yana koyarak dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış ve hepsini art arda eklemişti</Text><BeginOffset>3253</BeginOffset><EndOffset>3389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kız çocuğu kırk bir kere "Ellerinizden öperim," diyor ve her seferinde biraz daha büyüyordu</Text><BeginOffset>3391</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3449</BeginOffset><EndOffset>3451</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kız çocuğu kırk bir kere "Ellerinizden öperim," diyor</Text><BeginOffset>3391</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her seferinde biraz daha büyüyordu</Text><BeginOffset>3452</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir kız çocuğu kırk bir kere "Ellerinizden öperim," diyor ve her seferinde biraz daha büyüyordu</Text><BeginOffset>3391</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tamamı üç dakika bile tutmuyordu</Text><BeginOffset>3488</BeginOffset><EndOffset>3520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tamamı üç dakika bile tutmuyordu</Text><BeginOffset>3488</BeginOffset><EndOffset>3520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bant, dinlene dinlene incelmişti</Text><BeginOffset>3522</BeginOffset><EndOffset>3554</EndOffset></Span></Arg2>
  </Relation>
</Document>
