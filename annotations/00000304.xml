<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Saadet Erkılıç, otuz dört yıllık meslek hayatının tamamını Artvin'in dağ köylerinde geçirmiş bir ebe</Text><BeginOffset>55</BeginOffset><EndOffset>155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün yetmiş üç yaşında ve ilçe merkezinde, dereye bakan iki odalı bir evde kedisiyle yaşıyor</Text><BeginOffset>157</BeginOffset><EndOffset>250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>181</BeginOffset><EndOffset>183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün yetmiş üç yaşında</Text><BeginOffset>157</BeginOffset><EndOffset>180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilçe merkezinde, dereye bakan iki odalı bir evde kedisiyle yaşıyor</Text><BeginOffset>184</BeginOffset><EndOffset>250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün yetmiş üç yaşında ve ilçe merkezinde, dereye bakan iki odalı bir evde kedisiyle yaşıyor</Text><BeginOffset>157</BeginOffset><EndOffset>250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizi kapıda, elinde doğumlarını kaydettiği mavi kaplı defterle karşıladı</Text><BeginOffset>252</BeginOffset><EndOffset>324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bizi kapıda, elinde doğumlarını kaydettiği mavi kaplı defterle karşıladı</Text><BeginOffset>252</BeginOffset><EndOffset>324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk görev yerinize nasıl gittiniz</Text><BeginOffset>326</BeginOffset><EndOffset>359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>345</BeginOffset><EndOffset>350</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolun bittiği yere kadar bir orman kamyonuyla gittim, sonra da üç saat yürüdüm</Text><BeginOffset>361</BeginOffset><EndOffset>439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk görev yerinize nasıl gittiniz</Text><BeginOffset>326</BeginOffset><EndOffset>359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>415</BeginOffset><EndOffset>423</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolun bittiği yere kadar bir orman kamyonuyla gittim</Text><BeginOffset>361</BeginOffset><EndOffset>413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç saat yürüdüm</Text><BeginOffset>424</BeginOffset><EndOffset>439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yolun bittiği yere kadar bir orman kamyonuyla gittim, sonra da üç saat yürüdüm</Text><BeginOffset>361</BeginOffset><EndOffset>439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuz yaşındaydım, ayağımda da mezuniyet için alınmış topuklu ayakkabılar</Text><BeginOffset>441</BeginOffset><EndOffset>517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>On dokuz yaşındaydım, ayağımda da mezuniyet için alınmış topuklu ayakkabılar</Text><BeginOffset>441</BeginOffset><EndOffset>517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtar beni görünce arkama baktı, ebe nerede diye</Text><BeginOffset>519</BeginOffset><EndOffset>568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>531</BeginOffset><EndOffset>538</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkama baktı, ebe nerede diye</Text><BeginOffset>539</BeginOffset><EndOffset>568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni görünce</Text><BeginOffset>526</BeginOffset><EndOffset>538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Muhtar beni görünce arkama baktı, ebe nerede diye</Text><BeginOffset>519</BeginOffset><EndOffset>568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlık evi dedikleri yer, şey, eski bir mısır ambarıydı</Text><BeginOffset>570</BeginOffset><EndOffset>625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sağlık evi dedikleri yer, şey, eski bir mısır ambarıydı</Text><BeginOffset>570</BeginOffset><EndOffset>625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne suyu vardı ne de kapısı kilitleniyordu</Text><BeginOffset>627</BeginOffset><EndOffset>668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne</Text><BeginOffset>627</BeginOffset><EndOffset>629</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>641</BeginOffset><EndOffset>646</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyu vardı</Text><BeginOffset>630</BeginOffset><EndOffset>640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapısı kilitleniyordu</Text><BeginOffset>647</BeginOffset><EndOffset>668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Sağlık evi dedikleri yer, şey, eski bir mısır ambarıydı. Ne suyu vardı ne de kapısı kilitleniyordu</Text><BeginOffset>570</BeginOffset><EndOffset>668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gece sabaha dek ağladım ve istifa dilekçemi yazdım</Text><BeginOffset>670</BeginOffset><EndOffset>724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>698</BeginOffset><EndOffset>700</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk gece sabaha dek ağladım</Text><BeginOffset>670</BeginOffset><EndOffset>697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>istifa dilekçemi yazdım</Text><BeginOffset>701</BeginOffset><EndOffset>724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>726</BeginOffset><EndOffset>729</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve istifa dilekçemi yazdım</Text><BeginOffset>698</BeginOffset><EndOffset>724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>postacı on beş günde bir geliyordu</Text><BeginOffset>730</BeginOffset><EndOffset>764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Ama postacı on beş günde bir geliyordu</Text><BeginOffset>726</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gelene kadar ben alışmıştım</Text><BeginOffset>766</BeginOffset><EndOffset>795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>775</BeginOffset><EndOffset>780</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben alışmıştım</Text><BeginOffset>781</BeginOffset><EndOffset>795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gelene</Text><BeginOffset>766</BeginOffset><EndOffset>774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O gelene kadar ben alışmıştım</Text><BeginOffset>766</BeginOffset><EndOffset>795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüler sizi hemen kabul etti mi</Text><BeginOffset>797</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>828</BeginOffset><EndOffset>830</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yok canım, altı ay kimse kapımı çalmadı</Text><BeginOffset>832</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüler sizi hemen kabul etti mi</Text><BeginOffset>797</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>873</BeginOffset><EndOffset>878</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yok canım, altı ay kimse kapımı çalmadı</Text><BeginOffset>832</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyün kendi ebesi vardı, Gülizar Nine</Text><BeginOffset>879</BeginOffset><EndOffset>916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zaten köyün kendi ebesi vardı, Gülizar Nine</Text><BeginOffset>873</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuması yazması olmamakla birlikte çocuğun ters durduğunu kadının yürüyüşünden anlayan bir insandı</Text><BeginOffset>918</BeginOffset><EndOffset>1016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>birlikte</Text><BeginOffset>944</BeginOffset><EndOffset>952</EndOffset></Span></Conn>
    <Arg1><Span><Text>çocuğun ters durduğunu kadının yürüyüşünden anlayan bir insandı</Text><BeginOffset>953</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuması yazması olmamakla</Text><BeginOffset>918</BeginOffset><EndOffset>943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okuması yazması olmamakla birlikte çocuğun ters durduğunu kadının yürüyüşünden anlayan bir insandı</Text><BeginOffset>918</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize okulda böyle kadınları jandarmaya bildirmemiz öğretilmişti</Text><BeginOffset>1018</BeginOffset><EndOffset>1081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bize okulda böyle kadınları jandarmaya bildirmemiz öğretilmişti</Text><BeginOffset>1018</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben şikâyet edeceğime bir kilo şeker alıp elini öpmeye gittim</Text><BeginOffset>1083</BeginOffset><EndOffset>1144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>edeceğime</Text><BeginOffset>1095</BeginOffset><EndOffset>1104</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kilo şeker alıp elini öpmeye gittim</Text><BeginOffset>1105</BeginOffset><EndOffset>1144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şikâyet edeceğime</Text><BeginOffset>1087</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1120</BeginOffset><EndOffset>1124</EndOffset></Span></Conn>
    <Arg1><Span><Text>elini öpmeye gittim</Text><BeginOffset>1125</BeginOffset><EndOffset>1144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kilo şeker alıp</Text><BeginOffset>1105</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>bir kilo şeker alıp elini öpmeye gittim</Text><BeginOffset>1105</BeginOffset><EndOffset>1144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedim, nine, ben bir şey bilmiyorum, beni yanında gezdir</Text><BeginOffset>1146</BeginOffset><EndOffset>1202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dedim, nine, ben bir şey bilmiyorum, beni yanında gezdir</Text><BeginOffset>1146</BeginOffset><EndOffset>1202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani yalan da değildi hani</Text><BeginOffset>1204</BeginOffset><EndOffset>1230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>1232</BeginOffset><EndOffset>1242</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kilo şeker alıp elini öpmeye gittim. Dedim, nine, ben bir şey bilmiyorum, beni yanında gezdir</Text><BeginOffset>1105</BeginOffset><EndOffset>1202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evlere onun çırağı olarak girmeye başladım</Text><BeginOffset>1243</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Böylelikle evlere onun çırağı olarak girmeye başladım</Text><BeginOffset>1232</BeginOffset><EndOffset>1285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bana sabretmeyi öğretti, ben de ona makası kaynatmayı öğrettim</Text><BeginOffset>1287</BeginOffset><EndOffset>1351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1318</BeginOffset><EndOffset>1320</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bana sabretmeyi öğretti</Text><BeginOffset>1287</BeginOffset><EndOffset>1312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>1314</BeginOffset><EndOffset>1317</EndOffset></Span><Span><Text>ona makası kaynatmayı öğrettim</Text><BeginOffset>1321</BeginOffset><EndOffset>1351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu sayede">
    <Conn/>
    <Arg1><Span><Text>ben de ona makası kaynatmayı öğrettim</Text><BeginOffset>1314</BeginOffset><EndOffset>1351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kıştan sonra köyde tetanostan ölen bebek olmadı</Text><BeginOffset>1353</BeginOffset><EndOffset>1402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O kıştan sonra köyde tetanostan ölen bebek olmadı</Text><BeginOffset>1353</BeginOffset><EndOffset>1402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Unutamadığınız doğum hangisi</Text><BeginOffset>1404</BeginOffset><EndOffset>1432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>hangisi</Text><BeginOffset>1425</BeginOffset><EndOffset>1432</EndOffset></Span></Conn>
    <Arg1><Span><Text>Seksen yedinin şubatındaki ikizler</Text><BeginOffset>1434</BeginOffset><EndOffset>1468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Unutamadığınız doğum hangisi</Text><BeginOffset>1404</BeginOffset><EndOffset>1432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Seksen yedinin şubatındaki ikizler</Text><BeginOffset>1434</BeginOffset><EndOffset>1468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kar iki metreydi ve telefon telleri kopmuştu</Text><BeginOffset>1470</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1487</BeginOffset><EndOffset>1489</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kar iki metreydi</Text><BeginOffset>1470</BeginOffset><EndOffset>1486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefon telleri kopmuştu</Text><BeginOffset>1490</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Kar iki metreydi ve telefon telleri kopmuştu</Text><BeginOffset>1470</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz tek çocuk bekliyoruz tabii, o zaman ultrason falan nerede</Text><BeginOffset>1516</BeginOffset><EndOffset>1577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz tek çocuk bekliyoruz tabii, o zaman ultrason falan nerede</Text><BeginOffset>1516</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinciyi kundağa sardığım sırada kadın, ebe hanım bu bitmedi, dedi</Text><BeginOffset>1579</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>1606</BeginOffset><EndOffset>1612</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadın, ebe hanım bu bitmedi, dedi</Text><BeginOffset>1613</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinciyi kundağa sardığım</Text><BeginOffset>1579</BeginOffset><EndOffset>1605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Birinciyi kundağa sardığım sırada kadın, ebe hanım bu bitmedi, dedi</Text><BeginOffset>1579</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi bir geldi, avucum kadar, mosmor, ses yok</Text><BeginOffset>1648</BeginOffset><EndOffset>1697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>İkincisi bir geldi, avucum kadar, mosmor, ses yok</Text><BeginOffset>1648</BeginOffset><EndOffset>1697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağzını temizledim, sırtını ovdum, bir yandan da bildiğim bütün duaları okuyorum</Text><BeginOffset>1699</BeginOffset><EndOffset>1778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ağzını temizledim</Text><BeginOffset>1699</BeginOffset><EndOffset>1716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sırtını ovdum</Text><BeginOffset>1718</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan da</Text><BeginOffset>1733</BeginOffset><EndOffset>1746</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağzını temizledim, sırtını ovdum</Text><BeginOffset>1699</BeginOffset><EndOffset>1731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiğim bütün duaları okuyorum</Text><BeginOffset>1747</BeginOffset><EndOffset>1778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ağzını temizledim, sırtını ovdum, bir yandan da bildiğim bütün duaları okuyorum</Text><BeginOffset>1699</BeginOffset><EndOffset>1778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne kadar sürdü, inanın bilmiyorum</Text><BeginOffset>1780</BeginOffset><EndOffset>1813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Nihayet</Text><BeginOffset>1815</BeginOffset><EndOffset>1822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağzını temizledim, sırtını ovdum, bir yandan da bildiğim bütün duaları okuyorum. Ne kadar sürdü, inanın bilmiyorum</Text><BeginOffset>1699</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kedi yavrusu gibi incecik bir ses çıkardı</Text><BeginOffset>1823</BeginOffset><EndOffset>1864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Nihayet kedi yavrusu gibi incecik bir ses çıkardı</Text><BeginOffset>1815</BeginOffset><EndOffset>1864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcak tutmak için dokuz gün kuzinenin yanında, yün dolu bir çekmecede yatırdık onu</Text><BeginOffset>1866</BeginOffset><EndOffset>1948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1879</BeginOffset><EndOffset>1883</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz gün kuzinenin yanında, yün dolu bir çekmecede yatırdık onu</Text><BeginOffset>1884</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcak tutmak</Text><BeginOffset>1866</BeginOffset><EndOffset>1878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>1950</BeginOffset><EndOffset>1955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sıcak tutmak için dokuz gün kuzinenin yanında, yün dolu bir çekmecede yatırdık onu</Text><BeginOffset>1866</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir doksan boyunda, karayollarında greyder kullanıyor</Text><BeginOffset>1956</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi bir doksan boyunda, karayollarında greyder kullanıyor</Text><BeginOffset>1950</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne zaman kar yağsa ilk benim sokağımı açar</Text><BeginOffset>2011</BeginOffset><EndOffset>2053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yağsa</Text><BeginOffset>2024</BeginOffset><EndOffset>2029</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk benim sokağımı açar</Text><BeginOffset>2030</BeginOffset><EndOffset>2053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne zaman kar yağsa</Text><BeginOffset>2011</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ne zaman kar yağsa ilk benim sokağımı açar</Text><BeginOffset>2011</BeginOffset><EndOffset>2053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi çocuklarınızı kim doğurttu</Text><BeginOffset>2055</BeginOffset><EndOffset>2087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kim</Text><BeginOffset>2075</BeginOffset><EndOffset>2078</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyüğünü Gülizar Nine, küçüğünü, eee, yarı yarıya ben, yarı yarıya bizim bey</Text><BeginOffset>2089</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi çocuklarınızı kim doğurttu</Text><BeginOffset>2055</BeginOffset><EndOffset>2087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyüğünü Gülizar Nine, küçüğünü, eee, yarı yarıya ben, yarı yarıya bizim bey</Text><BeginOffset>2089</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahmetli köyün öğretmeniydi, tavuk kesilirken bakamayan bir adamdı</Text><BeginOffset>2167</BeginOffset><EndOffset>2233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kesilirken</Text><BeginOffset>2202</BeginOffset><EndOffset>2212</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakamayan bir adamdı</Text><BeginOffset>2213</BeginOffset><EndOffset>2233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyün öğretmeniydi, tavuk kesilirken</Text><BeginOffset>2176</BeginOffset><EndOffset>2212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Rahmetli köyün öğretmeniydi, tavuk kesilirken bakamayan bir adamdı</Text><BeginOffset>2167</BeginOffset><EndOffset>2233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben yattığım yerden şunu getir, şurayı bağla diye talimat veriyorum, o elinde gaz lambasıyla tir tir titriyor</Text><BeginOffset>2235</BeginOffset><EndOffset>2344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ben yattığım yerden şunu getir, şurayı bağla diye talimat veriyorum, o elinde gaz lambasıyla tir tir titriyor</Text><BeginOffset>2235</BeginOffset><EndOffset>2344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şey bitti, çocuk ağladı, bizimki kapının eşiğine boylu boyunca uzandı</Text><BeginOffset>2346</BeginOffset><EndOffset>2419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Her şey bitti, çocuk ağladı, bizimki kapının eşiğine boylu boyunca uzandı</Text><BeginOffset>2346</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lohusa halimle kalktım ve ona kolonya koklattım</Text><BeginOffset>2421</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2444</BeginOffset><EndOffset>2446</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lohusa halimle kalktım</Text><BeginOffset>2421</BeginOffset><EndOffset>2443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona kolonya koklattım</Text><BeginOffset>2447</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben yattığım yerden şunu getir, şurayı bağla diye talimat veriyorum, o elinde gaz lambasıyla tir tir titriyor. Her şey bitti, çocuk ağladı, bizimki kapının eşiğine boylu boyunca uzandı. Lohusa halimle kalktım ve ona kolonya koklattım</Text><BeginOffset>2235</BeginOffset><EndOffset>2468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hikâyeyi ömrünün sonuna kadar kahvede bambaşka anlattı</Text><BeginOffset>2470</BeginOffset><EndOffset>2527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu hikâyeyi ömrünün sonuna kadar kahvede bambaşka anlattı</Text><BeginOffset>2470</BeginOffset><EndOffset>2527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski günleri özlüyor musunuz</Text><BeginOffset>2529</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>musunuz</Text><BeginOffset>2550</BeginOffset><EndOffset>2557</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlarını özlüyorum, şartlarını ise hiç özlemiyorum</Text><BeginOffset>2559</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski günleri özlüyor musunuz</Text><BeginOffset>2529</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2593</BeginOffset><EndOffset>2596</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlarını özlüyorum</Text><BeginOffset>2559</BeginOffset><EndOffset>2580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şartlarını</Text><BeginOffset>2582</BeginOffset><EndOffset>2592</EndOffset></Span><Span><Text>hiç özlemiyorum</Text><BeginOffset>2597</BeginOffset><EndOffset>2612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlarını özlüyorum, şartlarını ise hiç özlemiyorum</Text><BeginOffset>2559</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazen genç hanımlar geliyor, eskiden her şey ne kadar doğalmış diyorlar</Text><BeginOffset>2614</BeginOffset><EndOffset>2685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bazen genç hanımlar geliyor, eskiden her şey ne kadar doğalmış diyorlar</Text><BeginOffset>2614</BeginOffset><EndOffset>2685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızıyorum onlara</Text><BeginOffset>2687</BeginOffset><EndOffset>2703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kızıyorum onlara</Text><BeginOffset>2687</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu defterde, bakın, kenarına küçük bir çarpı koyduğum on bir isim var</Text><BeginOffset>2705</BeginOffset><EndOffset>2774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu defterde, bakın, kenarına küçük bir çarpı koyduğum on bir isim var</Text><BeginOffset>2705</BeginOffset><EndOffset>2774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastane yarım saat mesafede olsaydı çoğu bugün torun seviyordu</Text><BeginOffset>2776</BeginOffset><EndOffset>2838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>2804</BeginOffset><EndOffset>2811</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoğu bugün torun seviyordu</Text><BeginOffset>2812</BeginOffset><EndOffset>2838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastane yarım saat mesafede olsaydı</Text><BeginOffset>2776</BeginOffset><EndOffset>2811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>2840</BeginOffset><EndOffset>2850</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kızıyorum onlara. Bu defterde, bakın, kenarına küçük bir çarpı koyduğum on bir isim var. Hastane yarım saat mesafede olsaydı çoğu bugün torun seviyordu</Text><BeginOffset>2687</BeginOffset><EndOffset>2838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdiki düzende de bir eksik görüyorum</Text><BeginOffset>2851</BeginOffset><EndOffset>2889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Öte yandan şimdiki düzende de bir eksik görüyorum</Text><BeginOffset>2840</BeginOffset><EndOffset>2889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın dokuz ayda dokuz ayrı yüzle karşılaşıyor ve hiçbiri onun evini, kocasını, derdini bilmiyor</Text><BeginOffset>2891</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2938</BeginOffset><EndOffset>2940</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın dokuz ayda dokuz ayrı yüzle karşılaşıyor</Text><BeginOffset>2891</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri onun evini, kocasını, derdini bilmiyor</Text><BeginOffset>2941</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>ve hiçbiri onun evini, kocasını, derdini bilmiyor</Text><BeginOffset>2938</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kimin kilerinde un kalmadığını bile bilirdim</Text><BeginOffset>2989</BeginOffset><EndOffset>3037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>3039</BeginOffset><EndOffset>3047</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu defterde, bakın, kenarına küçük bir çarpı koyduğum on bir isim var. Hastane yarım saat mesafede olsaydı çoğu bugün torun seviyordu. Öte yandan şimdiki düzende de bir eksik görüyorum. Kadın dokuz ayda dokuz ayrı yüzle karşılaşıyor ve hiçbiri onun evini, kocasını, derdini bilmiyor. Ben kimin kilerinde un kalmadığını bile bilirdim</Text><BeginOffset>2705</BeginOffset><EndOffset>3037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makineler kalsın, ama birisi de o kapıyı çalsın</Text><BeginOffset>3048</BeginOffset><EndOffset>3095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3066</BeginOffset><EndOffset>3069</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kısacası makineler kalsın</Text><BeginOffset>3039</BeginOffset><EndOffset>3064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birisi de o kapıyı çalsın</Text><BeginOffset>3070</BeginOffset><EndOffset>3095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kısacası makineler kalsın, ama birisi de o kapıyı çalsın</Text><BeginOffset>3039</BeginOffset><EndOffset>3095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterde toplam kaç doğum var</Text><BeginOffset>3097</BeginOffset><EndOffset>3126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kaç</Text><BeginOffset>3113</BeginOffset><EndOffset>3116</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bin iki yüz kırk altı</Text><BeginOffset>3128</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterde toplam kaç doğum var</Text><BeginOffset>3097</BeginOffset><EndOffset>3126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bin iki yüz kırk altı</Text><BeginOffset>3128</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduktan sonra bir kış boyunca hepsini tek tek saydım</Text><BeginOffset>3151</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3167</BeginOffset><EndOffset>3172</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kış boyunca hepsini tek tek saydım</Text><BeginOffset>3173</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduktan</Text><BeginOffset>3151</BeginOffset><EndOffset>3166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Emekli olduktan sonra bir kış boyunca hepsini tek tek saydım</Text><BeginOffset>3151</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızların otuz kadarının adı Saadet</Text><BeginOffset>3213</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kızların otuz kadarının adı Saadet</Text><BeginOffset>3213</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıya ekmek almaya çıkmam iki saat sürüyor, çünkü her dükkândan biri fırlayıp elime sarılıyor</Text><BeginOffset>3249</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3295</BeginOffset><EndOffset>3300</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çarşıya ekmek almaya çıkmam iki saat sürüyor</Text><BeginOffset>3249</BeginOffset><EndOffset>3293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her dükkândan biri fırlayıp elime sarılıyor</Text><BeginOffset>3301</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>fırlayıp</Text><BeginOffset>3320</BeginOffset><EndOffset>3328</EndOffset></Span></Conn>
    <Arg1><Span><Text>elime sarılıyor</Text><BeginOffset>3329</BeginOffset><EndOffset>3344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fırlayıp</Text><BeginOffset>3320</BeginOffset><EndOffset>3328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3372</BeginOffset><EndOffset>3374</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü her dükkândan biri fırlayıp elime sarılıyor</Text><BeginOffset>3295</BeginOffset><EndOffset>3344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlık ocağındaki hemşire</Text><BeginOffset>3346</BeginOffset><EndOffset>3371</EndOffset></Span><Span><Text>benim bebeklerimden</Text><BeginOffset>3375</BeginOffset><EndOffset>3394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağlık ocağındaki hemşire de benim bebeklerimden</Text><BeginOffset>3346</BeginOffset><EndOffset>3394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuzlu yediğim için her ay beni bir güzel azarlıyor</Text><BeginOffset>3396</BeginOffset><EndOffset>3446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3410</BeginOffset><EndOffset>3414</EndOffset></Span></Conn>
    <Arg1><Span><Text>her ay beni bir güzel azarlıyor</Text><BeginOffset>3415</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuzlu yediğim</Text><BeginOffset>3396</BeginOffset><EndOffset>3409</EndOffset></Span></Arg2>
  </Relation>
</Document>
