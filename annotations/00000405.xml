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
    <Arg2><Span><Text>Kayıtların arkasından, hiç görmediğimiz o memleketin sesleri de gelirdi</Text><BeginOffset>935</BeginOffset><EndOffset>1006</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Kayıtların arkasından, hiç görmediğimiz o memleketin sesleri de gelirdi</Text><BeginOffset>935</BeginOffset><EndOffset>1006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzakta bir kilise çanı çalar, sokaktan bir tramvay geçerdi</Text><BeginOffset>1008</BeginOffset><EndOffset>1066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Uzakta bir kilise çanı çalar</Text><BeginOffset>1008</BeginOffset><EndOffset>1036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokaktan bir tramvay geçerdi</Text><BeginOffset>1038</BeginOffset><EndOffset>1066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kayıtların arkasından, hiç görmediğimiz o memleketin sesleri de gelirdi. Uzakta bir kilise çanı çalar, sokaktan bir tramvay geçerdi</Text><BeginOffset>935</BeginOffset><EndOffset>1066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Almanya benim için yıllarca bu iki sesten ve teybin hışırtısından ibaret, hep yağmur yağan bir yer olarak kaldı</Text><BeginOffset>1068</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Almanya benim için yıllarca bu iki sesten ve teybin hışırtısından ibaret, hep yağmur yağan bir yer olarak kaldı</Text><BeginOffset>1068</BeginOffset><EndOffset>1179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem hep aynı şeyleri anlatırdı</Text><BeginOffset>1181</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Annem hep aynı şeyleri anlatırdı</Text><BeginOffset>1181</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıştığı bisküvi fabrikası tertemizdi, ustabaşı onu kızı gibi seviyordu, oturdukları evin musluğundan sıcak su akıyordu</Text><BeginOffset>1215</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çalıştığı bisküvi fabrikası tertemizdi</Text><BeginOffset>1215</BeginOffset><EndOffset>1253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ustabaşı onu kızı gibi seviyordu</Text><BeginOffset>1255</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ustabaşı onu kızı gibi seviyordu</Text><BeginOffset>1255</BeginOffset><EndOffset>1287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturdukları evin musluğundan sıcak su akıyordu</Text><BeginOffset>1289</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1337</BeginOffset><EndOffset>1341</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çalıştığı bisküvi fabrikası tertemizdi, ustabaşı onu kızı gibi seviyordu, oturdukları evin musluğundan sıcak su akıyordu</Text><BeginOffset>1215</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>keyfi yerindeydi</Text><BeginOffset>1342</BeginOffset><EndOffset>1358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yani keyfi yerindeydi</Text><BeginOffset>1337</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cümlelerinin arasında sık sık bir tık sesi duyulurdu</Text><BeginOffset>1360</BeginOffset><EndOffset>1412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cümlelerinin arasında sık sık bir tık sesi duyulurdu</Text><BeginOffset>1360</BeginOffset><EndOffset>1412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu teybin bozukluğuna verirdim</Text><BeginOffset>1414</BeginOffset><EndOffset>1450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ben bunu teybin bozukluğuna verirdim</Text><BeginOffset>1414</BeginOffset><EndOffset>1450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem her tıkta başını pencereye çevirir ve yazmasının ucuyla oynardı</Text><BeginOffset>1452</BeginOffset><EndOffset>1525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1497</BeginOffset><EndOffset>1499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anneannem her tıkta başını pencereye çevirir</Text><BeginOffset>1452</BeginOffset><EndOffset>1496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazmasının ucuyla oynardı</Text><BeginOffset>1500</BeginOffset><EndOffset>1525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anneannem her tıkta başını pencereye çevirir ve yazmasının ucuyla oynardı</Text><BeginOffset>1452</BeginOffset><EndOffset>1525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O seslerin ne olduğunu ancak kendi çocuğum doğduğunda anladım</Text><BeginOffset>1527</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>doğduğunda</Text><BeginOffset>1570</BeginOffset><EndOffset>1580</EndOffset></Span></Conn>
    <Arg1><Span><Text>anladım</Text><BeginOffset>1581</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O seslerin ne olduğunu ancak kendi çocuğum doğduğunda</Text><BeginOffset>1527</BeginOffset><EndOffset>1580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O seslerin ne olduğunu ancak kendi çocuğum doğduğunda anladım</Text><BeginOffset>1527</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem ağladığını duymayalım diye kaydı durduruyor, yüzünü yıkayıp kaldığı yerden devam ediyormuş</Text><BeginOffset>1590</BeginOffset><EndOffset>1686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1618</BeginOffset><EndOffset>1622</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaydı durduruyor</Text><BeginOffset>1623</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağladığını duymayalım</Text><BeginOffset>1596</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annem ağladığını duymayalım diye kaydı durduruyor</Text><BeginOffset>1590</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünü yıkayıp kaldığı yerden devam ediyormuş</Text><BeginOffset>1641</BeginOffset><EndOffset>1686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yıkayıp</Text><BeginOffset>1648</BeginOffset><EndOffset>1655</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldığı yerden devam ediyormuş</Text><BeginOffset>1656</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünü yıkayıp</Text><BeginOffset>1641</BeginOffset><EndOffset>1655</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annem ağladığını duymayalım diye kaydı durduruyor, yüzünü yıkayıp kaldığı yerden devam ediyormuş</Text><BeginOffset>1590</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kasette tam yirmi üç tane saydım</Text><BeginOffset>1688</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir kasette tam yirmi üç tane saydım</Text><BeginOffset>1688</BeginOffset><EndOffset>1724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı aynı kasetin üstüne doldurmak âdetti, çünkü boş kaset bizim oralarda hem pahalıydı hem de zor bulunuyordu</Text><BeginOffset>1726</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1771</BeginOffset><EndOffset>1776</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevabı aynı kasetin üstüne doldurmak âdetti</Text><BeginOffset>1726</BeginOffset><EndOffset>1769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boş kaset bizim oralarda hem pahalıydı hem de zor bulunuyordu</Text><BeginOffset>1777</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>1802</BeginOffset><EndOffset>1805</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>1816</BeginOffset><EndOffset>1822</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü boş kaset bizim oralarda</Text><BeginOffset>1771</BeginOffset><EndOffset>1801</EndOffset></Span><Span><Text>pahalıydı</Text><BeginOffset>1806</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zor bulunuyordu</Text><BeginOffset>1823</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>1840</BeginOffset><EndOffset>1850</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevabı aynı kasetin üstüne doldurmak âdetti</Text><BeginOffset>1726</BeginOffset><EndOffset>1769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıllardan elimde topu topu üç tane kaldı</Text><BeginOffset>1851</BeginOffset><EndOffset>1893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle o yıllardan elimde topu topu üç tane kaldı</Text><BeginOffset>1840</BeginOffset><EndOffset>1893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kardeşim mikrofonun karşısında bülbül kesilir, okulda öğrendiği bütün şiirleri peş peşe okurdu</Text><BeginOffset>1895</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kardeşim mikrofonun karşısında bülbül kesilir</Text><BeginOffset>1895</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulda öğrendiği bütün şiirleri peş peşe okurdu</Text><BeginOffset>1942</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Bense</Text><BeginOffset>1991</BeginOffset><EndOffset>1996</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kardeşim mikrofonun karşısında bülbül kesilir, okulda öğrendiği bütün şiirleri peş peşe okurdu</Text><BeginOffset>1895</BeginOffset><EndOffset>1989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bense ağzımı açmazdım</Text><BeginOffset>1991</BeginOffset><EndOffset>2012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>2027</BeginOffset><EndOffset>2034</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bense ağzımı açmazdım</Text><BeginOffset>1991</BeginOffset><EndOffset>2012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küs değildim</Text><BeginOffset>2014</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Küs değildim aslında</Text><BeginOffset>2014</BeginOffset><EndOffset>2034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne diyeceğimi bilmiyordum</Text><BeginOffset>2036</BeginOffset><EndOffset>2061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ne diyeceğimi bilmiyordum</Text><BeginOffset>2036</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzünü gözümün önüne getiremediğim birine, dönen iki küçük makaraya bakarak ne anlatabilirdim</Text><BeginOffset>2063</BeginOffset><EndOffset>2156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>2131</BeginOffset><EndOffset>2138</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne anlatabilirdim</Text><BeginOffset>2139</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzünü gözümün önüne getiremediğim birine, dönen iki küçük makaraya bakarak</Text><BeginOffset>2063</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yüzünü gözümün önüne getiremediğim birine, dönen iki küçük makaraya bakarak ne anlatabilirdim</Text><BeginOffset>2063</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayım çok üstelerse "Ellerinizden öperim," der, bahçeye kaçardım</Text><BeginOffset>2158</BeginOffset><EndOffset>2222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>üstelerse</Text><BeginOffset>2168</BeginOffset><EndOffset>2177</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ellerinizden öperim," der, bahçeye kaçardım</Text><BeginOffset>2179</BeginOffset><EndOffset>2222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayım çok üstelerse</Text><BeginOffset>2158</BeginOffset><EndOffset>2177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ellerinizden öperim," der</Text><BeginOffset>2179</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bahçeye kaçardım</Text><BeginOffset>2206</BeginOffset><EndOffset>2222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dayım çok üstelerse "Ellerinizden öperim," der, bahçeye kaçardım</Text><BeginOffset>2158</BeginOffset><EndOffset>2222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her temmuz, tavanına denkler bağlanmış turuncu bir arabayla çıkagelirlerdi</Text><BeginOffset>2224</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her temmuz, tavanına denkler bağlanmış turuncu bir arabayla çıkagelirlerdi</Text><BeginOffset>2224</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört haftalık iznin bir haftası yolda geçerdi</Text><BeginOffset>2300</BeginOffset><EndOffset>2345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2354</BeginOffset><EndOffset>2356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört haftalık iznin bir haftası yolda geçerdi</Text><BeginOffset>2300</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalanı</Text><BeginOffset>2347</BeginOffset><EndOffset>2353</EndOffset></Span><Span><Text>akraba ziyaretlerine, tapu dairesine ve bitmek bilmeyen düğünlere giderdi</Text><BeginOffset>2357</BeginOffset><EndOffset>2430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kalanı da akraba ziyaretlerine, tapu dairesine ve bitmek bilmeyen düğünlere giderdi</Text><BeginOffset>2347</BeginOffset><EndOffset>2430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemin getirdiği elbiseler bana hep küçük gelirdi, zira onları bir önceki yaz bıraktığı çocuğa göre alırdı</Text><BeginOffset>2432</BeginOffset><EndOffset>2539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2484</BeginOffset><EndOffset>2488</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annemin getirdiği elbiseler bana hep küçük gelirdi</Text><BeginOffset>2432</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları bir önceki yaz bıraktığı çocuğa göre alırdı</Text><BeginOffset>2489</BeginOffset><EndOffset>2539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annemin getirdiği elbiseler bana hep küçük gelirdi, zira onları bir önceki yaz bıraktığı çocuğa göre alırdı</Text><BeginOffset>2432</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam kokusuna alışmaya başladığım günlerde bavullar yeniden ortaya çıkardı</Text><BeginOffset>2541</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tam kokusuna alışmaya başladığım günlerde bavullar yeniden ortaya çıkardı</Text><BeginOffset>2541</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimle vedalaşmamak için daima gece yarısı yola koyulurlardı</Text><BeginOffset>2616</BeginOffset><EndOffset>2677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2637</BeginOffset><EndOffset>2641</EndOffset></Span></Conn>
    <Arg1><Span><Text>daima gece yarısı yola koyulurlardı</Text><BeginOffset>2642</BeginOffset><EndOffset>2677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimle vedalaşmamak</Text><BeginOffset>2616</BeginOffset><EndOffset>2636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bizimle vedalaşmamak için daima gece yarısı yola koyulurlardı</Text><BeginOffset>2616</BeginOffset><EndOffset>2677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah uyandığımızda yastığımızın altında birer çikolata, kapının önünde anneannemin döktüğü suyun kurumaya yüz tutmuş izini bulurduk</Text><BeginOffset>2679</BeginOffset><EndOffset>2811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uyandığımızda</Text><BeginOffset>2685</BeginOffset><EndOffset>2698</EndOffset></Span></Conn>
    <Arg1><Span><Text>yastığımızın altında birer çikolata, kapının önünde anneannemin döktüğü suyun kurumaya yüz tutmuş izini bulurduk</Text><BeginOffset>2699</BeginOffset><EndOffset>2811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah uyandığımızda</Text><BeginOffset>2679</BeginOffset><EndOffset>2698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sabah uyandığımızda yastığımızın altında birer çikolata, kapının önünde anneannemin döktüğü suyun kurumaya yüz tutmuş izini bulurduk</Text><BeginOffset>2679</BeginOffset><EndOffset>2811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kardeşim kendi payını hemen yerdi</Text><BeginOffset>2813</BeginOffset><EndOffset>2846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kardeşim kendi payını hemen yerdi</Text><BeginOffset>2813</BeginOffset><EndOffset>2846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki ertesi yaza kadar dolapta beklerdi</Text><BeginOffset>2848</BeginOffset><EndOffset>2890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benimki ertesi yaza kadar dolapta beklerdi</Text><BeginOffset>2848</BeginOffset><EndOffset>2890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On üç yaşımda bizi yanlarına aldırdılar</Text><BeginOffset>2892</BeginOffset><EndOffset>2931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On üç yaşımda bizi yanlarına aldırdılar</Text><BeginOffset>2892</BeginOffset><EndOffset>2931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Musluğundan sıcak su akan ev, tuvaleti merdiven sahanlığında olan tek gözlü bir çatı katı çıktı</Text><BeginOffset>2933</BeginOffset><EndOffset>3028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Musluğundan sıcak su akan ev, tuvaleti merdiven sahanlığında olan tek gözlü bir çatı katı çıktı</Text><BeginOffset>2933</BeginOffset><EndOffset>3028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annemle birbirimize alışmamız kolay olmadı</Text><BeginOffset>3030</BeginOffset><EndOffset>3072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Annemle birbirimize alışmamız kolay olmadı</Text><BeginOffset>3030</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı mutfakta, birbirine yol veren iki kibar kiracı gibi yaşadık yıllarca</Text><BeginOffset>3074</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aynı mutfakta, birbirine yol veren iki kibar kiracı gibi yaşadık yıllarca</Text><BeginOffset>3074</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne o bana kaçırdığı çocukluğumu sordu ne de ben ona hesap sordum</Text><BeginOffset>3149</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne</Text><BeginOffset>3149</BeginOffset><EndOffset>3151</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>3187</BeginOffset><EndOffset>3192</EndOffset></Span></Conn>
    <Arg1><Span><Text>o bana kaçırdığı çocukluğumu sordu</Text><BeginOffset>3152</BeginOffset><EndOffset>3186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben ona hesap sordum</Text><BeginOffset>3193</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Annemle birbirimize alışmamız kolay olmadı. Aynı mutfakta, birbirine yol veren iki kibar kiracı gibi yaşadık yıllarca. Ne o bana kaçırdığı çocukluğumu sordu ne de ben ona hesap sordum</Text><BeginOffset>3030</BeginOffset><EndOffset>3213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Traktör de hiçbir zaman alınmadı</Text><BeginOffset>3215</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Traktör de hiçbir zaman alınmadı</Text><BeginOffset>3215</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış, cenazeden sonra evini boşaltırken dikiş kutusunun dibinde etiketsiz bir kaset buldum</Text><BeginOffset>3249</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>boşaltırken</Text><BeginOffset>3282</BeginOffset><EndOffset>3293</EndOffset></Span></Conn>
    <Arg1><Span><Text>dikiş kutusunun dibinde etiketsiz bir kaset buldum</Text><BeginOffset>3294</BeginOffset><EndOffset>3344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış, cenazeden sonra evini boşaltırken</Text><BeginOffset>3249</BeginOffset><EndOffset>3293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Geçen kış, cenazeden sonra evini boşaltırken dikiş kutusunun dibinde etiketsiz bir kaset buldum</Text><BeginOffset>3249</BeginOffset><EndOffset>3344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalacak bir alet bulmak için bit pazarında iki hafta sonu harcamam gerekti</Text><BeginOffset>3346</BeginOffset><EndOffset>3420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3370</BeginOffset><EndOffset>3374</EndOffset></Span></Conn>
    <Arg1><Span><Text>bit pazarında iki hafta sonu harcamam gerekti</Text><BeginOffset>3375</BeginOffset><EndOffset>3420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalacak bir alet bulmak</Text><BeginOffset>3346</BeginOffset><EndOffset>3369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çalacak bir alet bulmak için bit pazarında iki hafta sonu harcamam gerekti</Text><BeginOffset>3346</BeginOffset><EndOffset>3420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde şarkı türkü olacağını sanıyordum</Text><BeginOffset>3422</BeginOffset><EndOffset>3461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3463</BeginOffset><EndOffset>3467</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçinde şarkı türkü olacağını sanıyordum</Text><BeginOffset>3422</BeginOffset><EndOffset>3461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baştan sona benim sesim vardı</Text><BeginOffset>3468</BeginOffset><EndOffset>3497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Oysa baştan sona benim sesim vardı</Text><BeginOffset>3463</BeginOffset><EndOffset>3497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem, iki teybi yan yana koyarak dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış ve hepsini art arda eklemişti</Text><BeginOffset>3499</BeginOffset><EndOffset>3635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koyarak</Text><BeginOffset>3525</BeginOffset><EndOffset>3532</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış</Text><BeginOffset>3533</BeginOffset><EndOffset>3605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki teybi yan yana koyarak</Text><BeginOffset>3506</BeginOffset><EndOffset>3532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3606</BeginOffset><EndOffset>3608</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem, iki teybi yan yana koyarak dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış</Text><BeginOffset>3499</BeginOffset><EndOffset>3605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini art arda eklemişti</Text><BeginOffset>3609</BeginOffset><EndOffset>3635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Annem, iki teybi yan yana koyarak dokuz yılın bütün kasetlerinden benim söylediğim o tek cümleyi ayıklamış ve hepsini art arda eklemişti</Text><BeginOffset>3499</BeginOffset><EndOffset>3635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kız çocuğu kırk bir kere "Ellerinizden öperim," diyor ve her seferinde biraz daha büyüyordu</Text><BeginOffset>3637</BeginOffset><EndOffset>3732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3695</BeginOffset><EndOffset>3697</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kız çocuğu kırk bir kere "Ellerinizden öperim," diyor</Text><BeginOffset>3637</BeginOffset><EndOffset>3694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her seferinde biraz daha büyüyordu</Text><BeginOffset>3698</BeginOffset><EndOffset>3732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir kız çocuğu kırk bir kere "Ellerinizden öperim," diyor ve her seferinde biraz daha büyüyordu</Text><BeginOffset>3637</BeginOffset><EndOffset>3732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tamamı üç dakika bile tutmuyordu</Text><BeginOffset>3734</BeginOffset><EndOffset>3766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tamamı üç dakika bile tutmuyordu</Text><BeginOffset>3734</BeginOffset><EndOffset>3766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bant, dinlene dinlene incelmişti</Text><BeginOffset>3768</BeginOffset><EndOffset>3800</EndOffset></Span></Arg2>
  </Relation>
</Document>
