<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>116</BeginOffset><EndOffset>118</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslek hayatımın ilk on beş yılında, insanların ölümüne yol açan yollar tasarladım</Text><BeginOffset>33</BeginOffset><EndOffset>115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun için ödüller aldım</Text><BeginOffset>119</BeginOffset><EndOffset>143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Meslek hayatımın ilk on beş yılında, insanların ölümüne yol açan yollar tasarladım ve bunun için ödüller aldım</Text><BeginOffset>33</BeginOffset><EndOffset>143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir kuralı çiğnemedim</Text><BeginOffset>145</BeginOffset><EndOffset>169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>171</BeginOffset><EndOffset>178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir kuralı çiğnemedim</Text><BeginOffset>145</BeginOffset><EndOffset>169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyi tam olarak bu kalın, yeşil kitapta yazdığı gibi yaptım</Text><BeginOffset>180</BeginOffset><EndOffset>243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>232</BeginOffset><EndOffset>236</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaptım</Text><BeginOffset>237</BeginOffset><EndOffset>243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aslında, her şeyi tam olarak bu kalın, yeşil kitapta yazdığı</Text><BeginOffset>171</BeginOffset><EndOffset>231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aslında, her şeyi tam olarak bu kalın, yeşil kitapta yazdığı gibi yaptım</Text><BeginOffset>171</BeginOffset><EndOffset>243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, ülkemdeki her trafik mühendisinin masasında duran tasarım kılavuzudur</Text><BeginOffset>245</BeginOffset><EndOffset>318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, ülkemdeki her trafik mühendisinin masasında duran tasarım kılavuzudur</Text><BeginOffset>245</BeginOffset><EndOffset>318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yüz sayfadır ve temel felsefesi tek bir cümleyle özetlenebilir</Text><BeginOffset>320</BeginOffset><EndOffset>388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>339</BeginOffset><EndOffset>341</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz yüz sayfadır</Text><BeginOffset>320</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temel felsefesi tek bir cümleyle özetlenebilir</Text><BeginOffset>342</BeginOffset><EndOffset>388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve temel felsefesi tek bir cümleyle özetlenebilir</Text><BeginOffset>339</BeginOffset><EndOffset>388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sürücüler hata yapar, bu yüzden onlara bol bol yer bırakın</Text><BeginOffset>390</BeginOffset><EndOffset>448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu yüzden</Text><BeginOffset>412</BeginOffset><EndOffset>421</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sürücüler hata yapar</Text><BeginOffset>390</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlara bol bol yer bırakın</Text><BeginOffset>422</BeginOffset><EndOffset>448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bu yüzden onlara bol bol yer bırakın</Text><BeginOffset>412</BeginOffset><EndOffset>448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şeritleri genişletin, virajları düzeltin ve çarpılabilecek bütün ağaçları kesin</Text><BeginOffset>450</BeginOffset><EndOffset>529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>491</BeginOffset><EndOffset>493</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şeritleri genişletin, virajları düzeltin</Text><BeginOffset>450</BeginOffset><EndOffset>490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarpılabilecek bütün ağaçları kesin</Text><BeginOffset>494</BeginOffset><EndOffset>529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sürücüler hata yapar, bu yüzden onlara bol bol yer bırakın. Şeritleri genişletin, virajları düzeltin ve çarpılabilecek bütün ağaçları kesin</Text><BeginOffset>390</BeginOffset><EndOffset>529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kulağa çok mantıklı, hatta şefkatli geliyor</Text><BeginOffset>531</BeginOffset><EndOffset>577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu kulağa çok mantıklı, hatta şefkatli geliyor</Text><BeginOffset>531</BeginOffset><EndOffset>577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte benim başyapıtım</Text><BeginOffset>579</BeginOffset><EndOffset>600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte benim başyapıtım</Text><BeginOffset>579</BeginOffset><EndOffset>600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda, bir okulun ve bir fırının ve bir sıra eski evin önünden geçen dar, gölgeli, biraz dağınık bir cadde görüyorsunuz</Text><BeginOffset>602</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Solda, bir okulun ve bir fırının ve bir sıra eski evin önünden geçen dar, gölgeli, biraz dağınık bir cadde görüyorsunuz</Text><BeginOffset>602</BeginOffset><EndOffset>721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağda, aynı caddenin benden sonraki hali var: dört geniş şerit, pırıl pırıl çizgiler, ufka kadar açık bir görüş</Text><BeginOffset>723</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağda, aynı caddenin benden sonraki hali var: dört geniş şerit, pırıl pırıl çizgiler, ufka kadar açık bir görüş</Text><BeginOffset>723</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazaların yarıya inmesini bekliyorduk</Text><BeginOffset>836</BeginOffset><EndOffset>873</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>875</BeginOffset><EndOffset>880</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kazaların yarıya inmesini bekliyorduk</Text><BeginOffset>836</BeginOffset><EndOffset>873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl içinde ağır yaralanmalar üç katına çıktı</Text><BeginOffset>881</BeginOffset><EndOffset>929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ancak ilk yıl içinde ağır yaralanmalar üç katına çıktı</Text><BeginOffset>875</BeginOffset><EndOffset>929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sürücüleri suçlayıp daha büyük hız tabelaları diktik</Text><BeginOffset>931</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>suçlayıp</Text><BeginOffset>942</BeginOffset><EndOffset>950</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha büyük hız tabelaları diktik</Text><BeginOffset>951</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sürücüleri suçlayıp</Text><BeginOffset>931</BeginOffset><EndOffset>950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sürücüleri suçlayıp daha büyük hız tabelaları diktik</Text><BeginOffset>931</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayaları suçlayıp kaldırıma parmaklık koyduk</Text><BeginOffset>985</BeginOffset><EndOffset>1029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>suçlayıp</Text><BeginOffset>994</BeginOffset><EndOffset>1002</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldırıma parmaklık koyduk</Text><BeginOffset>1003</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayaları suçlayıp</Text><BeginOffset>985</BeginOffset><EndOffset>1002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1031</BeginOffset><EndOffset>1036</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sürücüleri suçlayıp daha büyük hız tabelaları diktik. Yayaları suçlayıp kaldırıma parmaklık koyduk</Text><BeginOffset>931</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ekim akşamı, ekmek almak için karşıya geçen yetmiş sekiz yaşında bir adam benim caddemde öldü</Text><BeginOffset>1037</BeginOffset><EndOffset>1134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1066</BeginOffset><EndOffset>1070</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşıya geçen yetmiş sekiz yaşında bir adam benim caddemde öldü</Text><BeginOffset>1071</BeginOffset><EndOffset>1134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra bir ekim akşamı, ekmek almak</Text><BeginOffset>1031</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra bir ekim akşamı, ekmek almak için karşıya geçen yetmiş sekiz yaşında bir adam benim caddemde öldü</Text><BeginOffset>1031</BeginOffset><EndOffset>1134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raporu yazma görevi bana verildi</Text><BeginOffset>1136</BeginOffset><EndOffset>1168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Raporu yazma görevi bana verildi</Text><BeginOffset>1136</BeginOffset><EndOffset>1168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol kusuru" kutusunun karşısına "Yok" yazdım ve teknik olarak bu doğruydu</Text><BeginOffset>1171</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1216</BeginOffset><EndOffset>1218</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yol kusuru" kutusunun karşısına "Yok" yazdım</Text><BeginOffset>1171</BeginOffset><EndOffset>1215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teknik olarak bu doğruydu</Text><BeginOffset>1219</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yol kusuru" kutusunun karşısına "Yok" yazdım ve teknik olarak bu doğruydu</Text><BeginOffset>1171</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece caddeye gidip kendi arabamla bir uçtan diğerine sürdüm</Text><BeginOffset>1246</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1261</BeginOffset><EndOffset>1266</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi arabamla bir uçtan diğerine sürdüm</Text><BeginOffset>1267</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece caddeye gidip</Text><BeginOffset>1246</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O gece caddeye gidip kendi arabamla bir uçtan diğerine sürdüm</Text><BeginOffset>1246</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göstergeye baktığımda yetmişle gittiğimi gördüm</Text><BeginOffset>1309</BeginOffset><EndOffset>1356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığımda</Text><BeginOffset>1320</BeginOffset><EndOffset>1330</EndOffset></Span></Conn>
    <Arg1><Span><Text>yetmişle gittiğimi gördüm</Text><BeginOffset>1331</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göstergeye baktığımda</Text><BeginOffset>1309</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>yetmişle gittiğimi gördüm</Text><BeginOffset>1331</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sınır elliydi ve o tabelayı oraya ben koymuştum</Text><BeginOffset>1358</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1372</BeginOffset><EndOffset>1374</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sınır elliydi</Text><BeginOffset>1358</BeginOffset><EndOffset>1371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o tabelayı oraya ben koymuştum</Text><BeginOffset>1375</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sınır elliydi ve o tabelayı oraya ben koymuştum</Text><BeginOffset>1358</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden böyle oluyor</Text><BeginOffset>1407</BeginOffset><EndOffset>1425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>1407</BeginOffset><EndOffset>1412</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar hızlarını tabelaları okuyarak seçmezler. Hızlarını, kendilerini ne kadar rahat hissettiklerine göre seçerler</Text><BeginOffset>1427</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden böyle oluyor</Text><BeginOffset>1407</BeginOffset><EndOffset>1425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>okuyarak</Text><BeginOffset>1457</BeginOffset><EndOffset>1465</EndOffset></Span></Conn>
    <Arg1><Span><Text>seçmezler</Text><BeginOffset>1466</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hızlarını tabelaları okuyarak</Text><BeginOffset>1436</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>İnsanlar hızlarını tabelaları okuyarak seçmezler</Text><BeginOffset>1427</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hızlarını, kendilerini ne kadar rahat hissettiklerine göre seçerler</Text><BeginOffset>1477</BeginOffset><EndOffset>1544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hızlarını, kendilerini ne kadar rahat hissettiklerine göre seçerler</Text><BeginOffset>1477</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara verdiğiniz her ekstra güvenlik payını hemen hıza çevirip harcarlar</Text><BeginOffset>1546</BeginOffset><EndOffset>1619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çevirip</Text><BeginOffset>1602</BeginOffset><EndOffset>1609</EndOffset></Span></Conn>
    <Arg1><Span><Text>harcarlar</Text><BeginOffset>1610</BeginOffset><EndOffset>1619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara verdiğiniz her ekstra güvenlik payını hemen hıza çevirip</Text><BeginOffset>1546</BeginOffset><EndOffset>1609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Onlara verdiğiniz her ekstra güvenlik payını hemen hıza çevirip harcarlar</Text><BeginOffset>1546</BeginOffset><EndOffset>1619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir mahallenin ortasına bir pist inşa etmiş, sonra da kenarına "Lütfen uçmayın" yazmıştım</Text><BeginOffset>1621</BeginOffset><EndOffset>1714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>1670</BeginOffset><EndOffset>1678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir mahallenin ortasına bir pist inşa etmiş</Text><BeginOffset>1621</BeginOffset><EndOffset>1668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kenarına "Lütfen uçmayın" yazmıştım</Text><BeginOffset>1679</BeginOffset><EndOffset>1714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1716</BeginOffset><EndOffset>1718</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir mahallenin ortasına bir pist inşa etmiş, sonra da kenarına "Lütfen uçmayın" yazmıştım</Text><BeginOffset>1621</BeginOffset><EndOffset>1714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hız, bu grafikte görebileceğiniz gibi, her şeydir</Text><BeginOffset>1719</BeginOffset><EndOffset>1768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve hız, bu grafikte görebileceğiniz gibi, her şeydir</Text><BeginOffset>1716</BeginOffset><EndOffset>1768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir araba size otuzla çarparsa, çok büyük ihtimalle hayatta kalırsınız. Yetmişte ise ihtimaller aleyhinize döner</Text><BeginOffset>1770</BeginOffset><EndOffset>1882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çarparsa</Text><BeginOffset>1792</BeginOffset><EndOffset>1800</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok büyük ihtimalle hayatta kalırsınız</Text><BeginOffset>1802</BeginOffset><EndOffset>1840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir araba size otuzla çarparsa</Text><BeginOffset>1770</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1851</BeginOffset><EndOffset>1854</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir araba size otuzla çarparsa, çok büyük ihtimalle hayatta kalırsınız</Text><BeginOffset>1770</BeginOffset><EndOffset>1840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetmişte</Text><BeginOffset>1842</BeginOffset><EndOffset>1850</EndOffset></Span><Span><Text>ihtimaller aleyhinize döner</Text><BeginOffset>1855</BeginOffset><EndOffset>1882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yetmişte ise ihtimaller aleyhinize döner</Text><BeginOffset>1842</BeginOffset><EndOffset>1882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sonraki ipucu bir fırtınayla geldi</Text><BeginOffset>1884</BeginOffset><EndOffset>1922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir sonraki ipucu bir fırtınayla geldi</Text><BeginOffset>1884</BeginOffset><EndOffset>1922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehrin en kötü kavşağındaki ışıklar dokuz gün boyunca çalışmadı ve hepimiz bir katliam bekledik</Text><BeginOffset>1924</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1988</BeginOffset><EndOffset>1990</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehrin en kötü kavşağındaki ışıklar dokuz gün boyunca çalışmadı</Text><BeginOffset>1924</BeginOffset><EndOffset>1987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepimiz bir katliam bekledik</Text><BeginOffset>1991</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şehrin en kötü kavşağındaki ışıklar dokuz gün boyunca çalışmadı ve hepimiz bir katliam bekledik</Text><BeginOffset>1924</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, o haftanın güvenlik kamerası görüntüsü</Text><BeginOffset>2021</BeginOffset><EndOffset>2063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, o haftanın güvenlik kamerası görüntüsü</Text><BeginOffset>2021</BeginOffset><EndOffset>2063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kamyonetin nasıl yavaşladığına, şoförün bebek arabalı kadına nasıl baktığına, kadının nasıl başını salladığına dikkat edin</Text><BeginOffset>2065</BeginOffset><EndOffset>2190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şu kamyonetin nasıl yavaşladığına, şoförün bebek arabalı kadına nasıl baktığına, kadının nasıl başını salladığına dikkat edin</Text><BeginOffset>2065</BeginOffset><EndOffset>2190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz günde tek bir çizik bile olmadı</Text><BeginOffset>2192</BeginOffset><EndOffset>2229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2231</BeginOffset><EndOffset>2237</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz günde tek bir çizik bile olmadı</Text><BeginOffset>2192</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuyruklar da kısalmıştı</Text><BeginOffset>2238</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca kuyruklar da kısalmıştı</Text><BeginOffset>2231</BeginOffset><EndOffset>2261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil bir ışık size düşünmeyi bırakabileceğinizi söyler</Text><BeginOffset>2263</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yeşil bir ışık size düşünmeyi bırakabileceğinizi söyler</Text><BeginOffset>2263</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ortadan kalkınca insanlar ellerinde kalan tek teknolojiyi, birbirlerinin yüzünü kullanmaya başladılar</Text><BeginOffset>2320</BeginOffset><EndOffset>2423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kalkınca</Text><BeginOffset>2330</BeginOffset><EndOffset>2338</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar ellerinde kalan tek teknolojiyi, birbirlerinin yüzünü kullanmaya başladılar</Text><BeginOffset>2339</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ortadan kalkınca</Text><BeginOffset>2320</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2425</BeginOffset><EndOffset>2442</EndOffset></Span></Conn>
    <Arg1><Span><Text>O ortadan kalkınca insanlar ellerinde kalan tek teknolojiyi, birbirlerinin yüzünü kullanmaya başladılar</Text><BeginOffset>2320</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kavşak tehlikeli göründüğü için güvenli hale gelmişti</Text><BeginOffset>2444</BeginOffset><EndOffset>2497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2471</BeginOffset><EndOffset>2475</EndOffset></Span></Conn>
    <Arg1><Span><Text>güvenli hale gelmişti</Text><BeginOffset>2476</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tehlikeli göründüğü</Text><BeginOffset>2451</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, kavşak tehlikeli göründüğü için güvenli hale gelmişti</Text><BeginOffset>2425</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim keşfim değildi</Text><BeginOffset>2499</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu benim keşfim değildi</Text><BeginOffset>2499</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başka ülkelerdeki meslektaşlarım aynı şeyi onlarca yıldır söylüyorlardı</Text><BeginOffset>2524</BeginOffset><EndOffset>2595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Başka ülkelerdeki meslektaşlarım aynı şeyi onlarca yıldır söylüyorlardı</Text><BeginOffset>2524</BeginOffset><EndOffset>2595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların makaleleri, fotoğrafları ve kaza istatistikleri bütün bu süre boyunca ofisimizin kütüphanesinde duruyordu</Text><BeginOffset>2597</BeginOffset><EndOffset>2710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Onların makaleleri, fotoğrafları ve kaza istatistikleri bütün bu süre boyunca ofisimizin kütüphanesinde duruyordu</Text><BeginOffset>2597</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil kitapta yer almayan bir şeyi okumak hiçbirimizin aklına gelmemişti</Text><BeginOffset>2712</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yeşil kitapta yer almayan bir şeyi okumak hiçbirimizin aklına gelmemişti</Text><BeginOffset>2712</BeginOffset><EndOffset>2784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye meclisinden kendi caddemi bozmak için izin istedim</Text><BeginOffset>2786</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2828</BeginOffset><EndOffset>2832</EndOffset></Span></Conn>
    <Arg1><Span><Text>izin istedim</Text><BeginOffset>2833</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye meclisinden kendi caddemi bozmak</Text><BeginOffset>2786</BeginOffset><EndOffset>2827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Belediye meclisinden kendi caddemi bozmak için izin istedim</Text><BeginOffset>2786</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paramız olmadığından işe boya, saman balyaları ve ödünç alınmış saksılarla başladık</Text><BeginOffset>2847</BeginOffset><EndOffset>2930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olmadığından</Text><BeginOffset>2855</BeginOffset><EndOffset>2867</EndOffset></Span></Conn>
    <Arg1><Span><Text>işe boya, saman balyaları ve ödünç alınmış saksılarla başladık</Text><BeginOffset>2868</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paramız olmadığından</Text><BeginOffset>2847</BeginOffset><EndOffset>2867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Paramız olmadığından işe boya, saman balyaları ve ödünç alınmış saksılarla başladık</Text><BeginOffset>2847</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört şeridi ikiye indirdik, orta çizgiyi sildik ve üç trafik ışığını söktük</Text><BeginOffset>2932</BeginOffset><EndOffset>3007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2980</BeginOffset><EndOffset>2982</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört şeridi ikiye indirdik, orta çizgiyi sildik</Text><BeginOffset>2932</BeginOffset><EndOffset>2979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç trafik ışığını söktük</Text><BeginOffset>2983</BeginOffset><EndOffset>3007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dört şeridi ikiye indirdik, orta çizgiyi sildik ve üç trafik ışığını söktük</Text><BeginOffset>2932</BeginOffset><EndOffset>3007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kestiğim ağaçların yerine, bu kez yola rahatsız edici derecede yakın olan yenilerini diktik</Text><BeginOffset>3009</BeginOffset><EndOffset>3100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kestiğim ağaçların yerine, bu kez yola rahatsız edici derecede yakın olan yenilerini diktik</Text><BeginOffset>3009</BeginOffset><EndOffset>3100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yerel gazete bana "Kaos Mühendisi" adını taktı</Text><BeginOffset>3102</BeginOffset><EndOffset>3148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yerel gazete bana "Kaos Mühendisi" adını taktı</Text><BeginOffset>3102</BeginOffset><EndOffset>3148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sürücüler arayıp orada kendilerini hiç güvende hissetmediklerini söylüyorlardı, ben de onlara teşekkür ediyordum</Text><BeginOffset>3150</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>3160</BeginOffset><EndOffset>3166</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada kendilerini hiç güvende hissetmediklerini söylüyorlardı</Text><BeginOffset>3167</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arayıp</Text><BeginOffset>3160</BeginOffset><EndOffset>3166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3234</BeginOffset><EndOffset>3236</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sürücüler arayıp orada kendilerini hiç güvende hissetmediklerini söylüyorlardı</Text><BeginOffset>3150</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>3230</BeginOffset><EndOffset>3233</EndOffset></Span><Span><Text>onlara teşekkür ediyordum</Text><BeginOffset>3237</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sürücüler arayıp orada kendilerini hiç güvende hissetmediklerini söylüyorlardı, ben de onlara teşekkür ediyordum</Text><BeginOffset>3150</BeginOffset><EndOffset>3262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi doğru yapmadık</Text><BeginOffset>3277</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3302</BeginOffset><EndOffset>3309</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şeyi doğru yapmadık</Text><BeginOffset>3277</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>göz temasına dayanan bir sistemin kör komşularımız için bir kabus olduğunu çok geç fark ettik</Text><BeginOffset>3311</BeginOffset><EndOffset>3404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>3406</BeginOffset><EndOffset>3416</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin, göz temasına dayanan bir sistemin kör komşularımız için bir kabus olduğunu çok geç fark ettik</Text><BeginOffset>3302</BeginOffset><EndOffset>3404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırım kenarlarını ve iki sesli geçidi geri koyduk</Text><BeginOffset>3417</BeginOffset><EndOffset>3469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin, göz temasına dayanan bir sistemin kör komşularımız için bir kabus olduğunu çok geç fark ettik. Bu nedenle kaldırım kenarlarını ve iki sesli geçidi geri koyduk</Text><BeginOffset>3302</BeginOffset><EndOffset>3469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yaklaşım otoyollarda veya sanayi bölgelerinde de işe yaramaz</Text><BeginOffset>3471</BeginOffset><EndOffset>3534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3536</BeginOffset><EndOffset>3541</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yaklaşım otoyollarda veya sanayi bölgelerinde de işe yaramaz</Text><BeginOffset>3471</BeginOffset><EndOffset>3534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o caddede ortalama hız yirmi sekize düştü ve o zamandan beri, yedi yıldır, kimse ağır yaralanmadı</Text><BeginOffset>3542</BeginOffset><EndOffset>3639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3584</BeginOffset><EndOffset>3586</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat o caddede ortalama hız yirmi sekize düştü</Text><BeginOffset>3536</BeginOffset><EndOffset>3583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o zamandan beri, yedi yıldır, kimse ağır yaralanmadı</Text><BeginOffset>3587</BeginOffset><EndOffset>3639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>o zamandan beri</Text><BeginOffset>3587</BeginOffset><EndOffset>3602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat o caddede ortalama hız yirmi sekize düştü</Text><BeginOffset>3536</BeginOffset><EndOffset>3583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve o zamandan beri, yedi yıldır, kimse ağır yaralanmadı</Text><BeginOffset>3584</BeginOffset><EndOffset>3639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Fakat o caddede ortalama hız yirmi sekize düştü ve o zamandan beri, yedi yıldır, kimse ağır yaralanmadı</Text><BeginOffset>3536</BeginOffset><EndOffset>3639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse kırmızıda beklemediği için bir uçtan diğerine gitmek sadece on dokuz saniye daha uzun sürüyor</Text><BeginOffset>3641</BeginOffset><EndOffset>3740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3669</BeginOffset><EndOffset>3673</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir uçtan diğerine gitmek sadece on dokuz saniye daha uzun sürüyor</Text><BeginOffset>3674</BeginOffset><EndOffset>3740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse kırmızıda beklemediği</Text><BeginOffset>3641</BeginOffset><EndOffset>3668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>bir uçtan diğerine gitmek sadece on dokuz saniye daha uzun sürüyor</Text><BeginOffset>3674</BeginOffset><EndOffset>3740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuz saniye</Text><BeginOffset>3742</BeginOffset><EndOffset>3757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dokuz saniye</Text><BeginOffset>3742</BeginOffset><EndOffset>3757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yaşlı adamın hayatını işte bunun karşılığında takas etmiştik</Text><BeginOffset>3759</BeginOffset><EndOffset>3821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yaşlı adamın hayatını işte bunun karşılığında takas etmiştik</Text><BeginOffset>3759</BeginOffset><EndOffset>3821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bunlara "kaza" diyoruz, ama her yıl aynı yerde, aynı şekilde olan bir şey kaza değildir</Text><BeginOffset>3823</BeginOffset><EndOffset>3914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3851</BeginOffset><EndOffset>3854</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bunlara "kaza" diyoruz</Text><BeginOffset>3823</BeginOffset><EndOffset>3849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yıl aynı yerde, aynı şekilde olan bir şey kaza değildir</Text><BeginOffset>3855</BeginOffset><EndOffset>3914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>ama her yıl aynı yerde, aynı şekilde olan bir şey kaza değildir</Text><BeginOffset>3851</BeginOffset><EndOffset>3914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bir tasarımdır</Text><BeginOffset>3916</BeginOffset><EndOffset>3932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3934</BeginOffset><EndOffset>3936</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bir tasarımdır</Text><BeginOffset>3916</BeginOffset><EndOffset>3932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her tasarımın altında birinin imzası vardır</Text><BeginOffset>3937</BeginOffset><EndOffset>3980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve her tasarımın altında birinin imzası vardır</Text><BeginOffset>3934</BeginOffset><EndOffset>3980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3982</BeginOffset><EndOffset>3997</EndOffset></Span></Arg2>
  </Relation>
</Document>
