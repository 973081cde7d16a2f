<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Küçük bir anketle başlayalım</Text><BeginOffset>25</BeginOffset><EndOffset>53</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda üzerinde onarılmış bir giysi olan kaç kişi var</Text><BeginOffset>55</BeginOffset><EndOffset>109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kaç</Text><BeginOffset>97</BeginOffset><EndOffset>100</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç, belki dört kişi</Text><BeginOffset>111</BeginOffset><EndOffset>130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda üzerinde onarılmış bir giysi olan kaç kişi var</Text><BeginOffset>55</BeginOffset><EndOffset>109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Üç, belki dört kişi</Text><BeginOffset>111</BeginOffset><EndOffset>130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu soruyu yüz yıl önce aynı salonda sorsaydım neredeyse bütün eller kalkardı</Text><BeginOffset>132</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sorsaydım</Text><BeginOffset>168</BeginOffset><EndOffset>177</EndOffset></Span></Conn>
    <Arg1><Span><Text>neredeyse bütün eller kalkardı</Text><BeginOffset>178</BeginOffset><EndOffset>208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu soruyu yüz yıl önce aynı salonda sorsaydım</Text><BeginOffset>132</BeginOffset><EndOffset>177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu soruyu yüz yıl önce aynı salonda sorsaydım neredeyse bütün eller kalkardı</Text><BeginOffset>132</BeginOffset><EndOffset>208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zamanlar bir palto bir işçinin iki aylık maaşına mal oluyordu ve vasiyetnamelerde adı geçiyordu</Text><BeginOffset>210</BeginOffset><EndOffset>307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>274</BeginOffset><EndOffset>276</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zamanlar bir palto bir işçinin iki aylık maaşına mal oluyordu</Text><BeginOffset>210</BeginOffset><EndOffset>273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vasiyetnamelerde adı geçiyordu</Text><BeginOffset>277</BeginOffset><EndOffset>307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>315</BeginOffset><EndOffset>318</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zamanlar bir palto bir işçinin iki aylık maaşına mal oluyordu ve vasiyetnamelerde adı geçiyordu</Text><BeginOffset>210</BeginOffset><EndOffset>307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün</Text><BeginOffset>309</BeginOffset><EndOffset>314</EndOffset></Span><Span><Text>bir tişört, onu giyerken yediğiniz sandviçten daha ucuz</Text><BeginOffset>319</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giyerken</Text><BeginOffset>335</BeginOffset><EndOffset>343</EndOffset></Span></Conn>
    <Arg1><Span><Text>yediğiniz sandviçten daha ucuz</Text><BeginOffset>344</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu giyerken</Text><BeginOffset>331</BeginOffset><EndOffset>343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>376</BeginOffset><EndOffset>388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün ise bir tişört, onu giyerken yediğiniz sandviçten daha ucuz</Text><BeginOffset>309</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dolaplarımız tarihte hiç olmadığı kadar dolu, ama içindekilerin hiçbirini tanımıyoruz</Text><BeginOffset>389</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>435</BeginOffset><EndOffset>438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak dolaplarımız tarihte hiç olmadığı kadar dolu</Text><BeginOffset>376</BeginOffset><EndOffset>433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içindekilerin hiçbirini tanımıyoruz</Text><BeginOffset>439</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak dolaplarımız tarihte hiç olmadığı kadar dolu, ama içindekilerin hiçbirini tanımıyoruz</Text><BeginOffset>376</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir örücüyüm, yani delikleri kapatarak para kazanıyorum</Text><BeginOffset>476</BeginOffset><EndOffset>535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>yani</Text><BeginOffset>494</BeginOffset><EndOffset>498</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir örücüyüm</Text><BeginOffset>476</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>delikleri kapatarak para kazanıyorum</Text><BeginOffset>499</BeginOffset><EndOffset>535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kapatarak</Text><BeginOffset>509</BeginOffset><EndOffset>518</EndOffset></Span></Conn>
    <Arg1><Span><Text>para kazanıyorum</Text><BeginOffset>519</BeginOffset><EndOffset>535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yani delikleri kapatarak</Text><BeginOffset>494</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir örücüyüm, yani delikleri kapatarak para kazanıyorum</Text><BeginOffset>476</BeginOffset><EndOffset>535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu mesleği, lüks bir otelin bodrumunda kırk yıl çalışmış olan teyzemden öğrendim</Text><BeginOffset>537</BeginOffset><EndOffset>617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu mesleği, lüks bir otelin bodrumunda kırk yıl çalışmış olan teyzemden öğrendim</Text><BeginOffset>537</BeginOffset><EndOffset>617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun yaptığı işe görünmez onarım deniyor</Text><BeginOffset>619</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun yaptığı işe görünmez onarım deniyor</Text><BeginOffset>619</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ceketin iç dikişinden birkaç iplik çekiyorsunuz, sonra büyütecin altında kumaşı tel tel yeniden dokuyorsunuz</Text><BeginOffset>661</BeginOffset><EndOffset>769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>710</BeginOffset><EndOffset>715</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ceketin iç dikişinden birkaç iplik çekiyorsunuz</Text><BeginOffset>661</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyütecin altında kumaşı tel tel yeniden dokuyorsunuz</Text><BeginOffset>716</BeginOffset><EndOffset>769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ceketin iç dikişinden birkaç iplik çekiyorsunuz, sonra büyütecin altında kumaşı tel tel yeniden dokuyorsunuz</Text><BeginOffset>661</BeginOffset><EndOffset>769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madeni para büyüklüğünde bir delik yaklaşık altı saat sürüyor</Text><BeginOffset>771</BeginOffset><EndOffset>832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>834</BeginOffset><EndOffset>836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Madeni para büyüklüğünde bir delik yaklaşık altı saat sürüyor</Text><BeginOffset>771</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer işinizi iyi yaptıysanız, ortada yaptığınıza dair hiçbir kanıt kalmıyor</Text><BeginOffset>837</BeginOffset><EndOffset>912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaptıysanız</Text><BeginOffset>854</BeginOffset><EndOffset>865</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortada yaptığınıza dair hiçbir kanıt kalmıyor</Text><BeginOffset>867</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve eğer işinizi iyi yaptıysanız</Text><BeginOffset>834</BeginOffset><EndOffset>865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve eğer işinizi iyi yaptıysanız, ortada yaptığınıza dair hiçbir kanıt kalmıyor</Text><BeginOffset>834</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slaytta teyzemin başyapıtını görüyorsunuz</Text><BeginOffset>914</BeginOffset><EndOffset>958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu slaytta teyzemin başyapıtını görüyorsunuz</Text><BeginOffset>914</BeginOffset><EndOffset>958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, düz gri bir kumaş</Text><BeginOffset>960</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evet, düz gri bir kumaş</Text><BeginOffset>960</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşterileri arka kapıdan gelir ve onu sokakta gördüklerinde tanımazlıktan gelirlerdi</Text><BeginOffset>998</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1029</BeginOffset><EndOffset>1031</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müşterileri arka kapıdan gelir</Text><BeginOffset>998</BeginOffset><EndOffset>1028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu sokakta gördüklerinde tanımazlıktan gelirlerdi</Text><BeginOffset>1032</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüklerinde</Text><BeginOffset>1044</BeginOffset><EndOffset>1057</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanımazlıktan gelirlerdi</Text><BeginOffset>1058</BeginOffset><EndOffset>1082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve onu sokakta gördüklerinde</Text><BeginOffset>1029</BeginOffset><EndOffset>1057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1084</BeginOffset><EndOffset>1089</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müşterileri arka kapıdan gelir ve onu sokakta gördüklerinde tanımazlıktan gelirlerdi</Text><BeginOffset>998</BeginOffset><EndOffset>1082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yama, yoksulluğun imzasıydı</Text><BeginOffset>1090</BeginOffset><EndOffset>1117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>1126</BeginOffset><EndOffset>1133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müşterileri arka kapıdan gelir ve onu sokakta gördüklerinde tanımazlıktan gelirlerdi. Çünkü yama, yoksulluğun imzasıydı</Text><BeginOffset>998</BeginOffset><EndOffset>1117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teyzem</Text><BeginOffset>1119</BeginOffset><EndOffset>1125</EndOffset></Span><Span><Text>kumaş tamir etmiyordu, insanların sırlarını saklıyordu</Text><BeginOffset>1134</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Teyzem aslında kumaş tamir etmiyordu</Text><BeginOffset>1119</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların sırlarını saklıyordu</Text><BeginOffset>1157</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1194</BeginOffset><EndOffset>1196</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teyzem aslında kumaş tamir etmiyordu, insanların sırlarını saklıyordu</Text><BeginOffset>1119</BeginOffset><EndOffset>1188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1190</BeginOffset><EndOffset>1193</EndOffset></Span><Span><Text>on beş yıl boyunca aynı şeyi yaptım</Text><BeginOffset>1197</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1234</BeginOffset><EndOffset>1239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de on beş yıl boyunca aynı şeyi yaptım</Text><BeginOffset>1190</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün dükkâna, kucağında lacivert bir kazakla genç bir adam girdi</Text><BeginOffset>1240</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra bir gün dükkâna, kucağında lacivert bir kazakla genç bir adam girdi</Text><BeginOffset>1234</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazağın sağ omzu tamamen erimişti</Text><BeginOffset>1309</BeginOffset><EndOffset>1342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kazağın sağ omzu tamamen erimişti</Text><BeginOffset>1309</BeginOffset><EndOffset>1342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona endişelenmemesini, bir hafta içinde hiçbir iz kalmayacağını söyledim</Text><BeginOffset>1344</BeginOffset><EndOffset>1416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1418</BeginOffset><EndOffset>1420</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona endişelenmemesini, bir hafta içinde hiçbir iz kalmayacağını söyledim</Text><BeginOffset>1344</BeginOffset><EndOffset>1416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adam kazağı tezgâhtan geri çekti</Text><BeginOffset>1421</BeginOffset><EndOffset>1453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ve adam kazağı tezgâhtan geri çekti</Text><BeginOffset>1418</BeginOffset><EndOffset>1453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlu erken doğmuş ve ilk yılında sadece o omuzda, babası koridorda yürürken uyuyabilmiş. Yünü aşındıran şey bebeğin çenesiymiş</Text><BeginOffset>1455</BeginOffset><EndOffset>1581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1473</BeginOffset><EndOffset>1475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oğlu erken doğmuş</Text><BeginOffset>1455</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yılında sadece o omuzda, babası koridorda yürürken uyuyabilmiş</Text><BeginOffset>1476</BeginOffset><EndOffset>1542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yürürken</Text><BeginOffset>1522</BeginOffset><EndOffset>1530</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyuyabilmiş</Text><BeginOffset>1531</BeginOffset><EndOffset>1542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ilk yılında sadece o omuzda, babası koridorda yürürken</Text><BeginOffset>1473</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Oğlu erken doğmuş ve ilk yılında sadece o omuzda, babası koridorda yürürken uyuyabilmiş</Text><BeginOffset>1455</BeginOffset><EndOffset>1542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yünü aşındıran şey bebeğin çenesiymiş</Text><BeginOffset>1544</BeginOffset><EndOffset>1581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yünü aşındıran şey bebeğin çenesiymiş</Text><BeginOffset>1544</BeginOffset><EndOffset>1581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağılmasını istemiyorum," dedi, "ama hiç olmamış gibi görünmesini de istemiyorum</Text><BeginOffset>1584</BeginOffset><EndOffset>1664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1617</BeginOffset><EndOffset>1620</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dağılmasını istemiyorum</Text><BeginOffset>1584</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç olmamış gibi görünmesini de istemiyorum</Text><BeginOffset>1621</BeginOffset><EndOffset>1664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1633</BeginOffset><EndOffset>1637</EndOffset></Span></Conn>
    <Arg1><Span><Text>görünmesini de istemiyorum</Text><BeginOffset>1638</BeginOffset><EndOffset>1664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama hiç olmamış</Text><BeginOffset>1617</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dağılmasını istemiyorum," dedi, "ama hiç olmamış gibi görünmesini de istemiyorum</Text><BeginOffset>1584</BeginOffset><EndOffset>1664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana o güne kadar hiç kimse böyle bir şey söylememişti</Text><BeginOffset>1667</BeginOffset><EndOffset>1721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bana o güne kadar hiç kimse böyle bir şey söylememişti</Text><BeginOffset>1667</BeginOffset><EndOffset>1721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne yapacağımı bilemediğim için ondan bir renk seçmesini istedim</Text><BeginOffset>1723</BeginOffset><EndOffset>1786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1749</BeginOffset><EndOffset>1753</EndOffset></Span></Conn>
    <Arg1><Span><Text>ondan bir renk seçmesini istedim</Text><BeginOffset>1754</BeginOffset><EndOffset>1786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne yapacağımı bilemediğim</Text><BeginOffset>1723</BeginOffset><EndOffset>1748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte sonuç</Text><BeginOffset>1788</BeginOffset><EndOffset>1798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne yapacağımı bilemediğim için ondan bir renk seçmesini istedim</Text><BeginOffset>1723</BeginOffset><EndOffset>1786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lacivertin ortasında, avuç içi kadar, yumurta sarısı bir ada</Text><BeginOffset>1800</BeginOffset><EndOffset>1860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte sonuç: lacivertin ortasında, avuç içi kadar, yumurta sarısı bir ada</Text><BeginOffset>1788</BeginOffset><EndOffset>1860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teyzem fotoğrafı görünce benimle iki hafta konuşmadı</Text><BeginOffset>1862</BeginOffset><EndOffset>1914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1879</BeginOffset><EndOffset>1886</EndOffset></Span></Conn>
    <Arg1><Span><Text>benimle iki hafta konuşmadı</Text><BeginOffset>1887</BeginOffset><EndOffset>1914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fotoğrafı görünce</Text><BeginOffset>1869</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1916</BeginOffset><EndOffset>1921</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teyzem fotoğrafı görünce benimle iki hafta konuşmadı</Text><BeginOffset>1862</BeginOffset><EndOffset>1914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adam o kazakla şehirde dolaştıkça kapıma yeni insanlar gelmeye başladı</Text><BeginOffset>1922</BeginOffset><EndOffset>1992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dolaştıkça</Text><BeginOffset>1945</BeginOffset><EndOffset>1955</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıma yeni insanlar gelmeye başladı</Text><BeginOffset>1956</BeginOffset><EndOffset>1992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat adam o kazakla şehirde dolaştıkça</Text><BeginOffset>1916</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1994</BeginOffset><EndOffset>1996</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat adam o kazakla şehirde dolaştıkça kapıma yeni insanlar gelmeye başladı</Text><BeginOffset>1916</BeginOffset><EndOffset>1992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben delikleri okumayı öğrendim</Text><BeginOffset>1997</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Fakat adam o kazakla şehirde dolaştıkça kapıma yeni insanlar gelmeye başladı</Text><BeginOffset>1916</BeginOffset><EndOffset>1992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve ben delikleri okumayı öğrendim</Text><BeginOffset>1994</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2029</BeginOffset><EndOffset>2036</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve ben delikleri okumayı öğrendim</Text><BeginOffset>1994</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu pantolonun sadece sol dizi aşınmış, çünkü sahibi bir anaokulu öğretmeni ve çocuklarla konuşmak için hep aynı dizinin üzerine çöküyor</Text><BeginOffset>2037</BeginOffset><EndOffset>2172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2076</BeginOffset><EndOffset>2081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin bu pantolonun sadece sol dizi aşınmış</Text><BeginOffset>2029</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahibi bir anaokulu öğretmeni ve çocuklarla konuşmak için hep aynı dizinin üzerine çöküyor</Text><BeginOffset>2082</BeginOffset><EndOffset>2172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2112</BeginOffset><EndOffset>2114</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü sahibi bir anaokulu öğretmeni</Text><BeginOffset>2076</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklarla konuşmak için hep aynı dizinin üzerine çöküyor</Text><BeginOffset>2115</BeginOffset><EndOffset>2172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2135</BeginOffset><EndOffset>2139</EndOffset></Span></Conn>
    <Arg1><Span><Text>hep aynı dizinin üzerine çöküyor</Text><BeginOffset>2140</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve çocuklarla konuşmak</Text><BeginOffset>2112</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Örneğin bu pantolonun sadece sol dizi aşınmış, çünkü sahibi bir anaokulu öğretmeni ve çocuklarla konuşmak için hep aynı dizinin üzerine çöküyor</Text><BeginOffset>2029</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hırkanın kol ağzını bir doktora tezi yemiş</Text><BeginOffset>2174</BeginOffset><EndOffset>2219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu hırkanın kol ağzını bir doktora tezi yemiş</Text><BeginOffset>2174</BeginOffset><EndOffset>2219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu gömlekteki yanık, sigarayı bıraktığını söyleyen bir rahibe ait</Text><BeginOffset>2221</BeginOffset><EndOffset>2286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Örneğin bu pantolonun sadece sol dizi aşınmış, çünkü sahibi bir anaokulu öğretmeni ve çocuklarla konuşmak için hep aynı dizinin üzerine çöküyor. Bu hırkanın kol ağzını bir doktora tezi yemiş. Şu gömlekteki yanık, sigarayı bıraktığını söyleyen bir rahibe ait</Text><BeginOffset>2029</BeginOffset><EndOffset>2286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir giysi rastgele bir yerinden eskimez. Hayatınız en çok nereye değiyorsa oradan eskir</Text><BeginOffset>2301</BeginOffset><EndOffset>2388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bir giysi rastgele bir yerinden eskimez</Text><BeginOffset>2301</BeginOffset><EndOffset>2340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatınız en çok nereye değiyorsa oradan eskir</Text><BeginOffset>2342</BeginOffset><EndOffset>2388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değiyorsa</Text><BeginOffset>2366</BeginOffset><EndOffset>2375</EndOffset></Span></Conn>
    <Arg1><Span><Text>oradan eskir</Text><BeginOffset>2376</BeginOffset><EndOffset>2388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok nereye değiyorsa</Text><BeginOffset>2352</BeginOffset><EndOffset>2375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir giysi rastgele bir yerinden eskimez. Hayatınız en çok nereye değiyorsa oradan eskir</Text><BeginOffset>2301</BeginOffset><EndOffset>2388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, burada dikkatli olmak istiyorum</Text><BeginOffset>2390</BeginOffset><EndOffset>2428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Şimdi, burada dikkatli olmak istiyorum</Text><BeginOffset>2390</BeginOffset><EndOffset>2428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yamasını gururla gösterebilmek bir ayrıcalıktır</Text><BeginOffset>2430</BeginOffset><EndOffset>2477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Yamasını gururla gösterebilmek bir ayrıcalıktır</Text><BeginOffset>2430</BeginOffset><EndOffset>2477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mimar dirseğinde sarı bir yamayla toplantıya girdiğinde yaratıcı görünür. Oysa iş arayan bir göçmen aynı yamayla sadece yoksul görünür</Text><BeginOffset>2479</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğinde</Text><BeginOffset>2528</BeginOffset><EndOffset>2538</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaratıcı görünür</Text><BeginOffset>2539</BeginOffset><EndOffset>2555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dirseğinde sarı bir yamayla toplantıya girdiğinde</Text><BeginOffset>2489</BeginOffset><EndOffset>2538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2557</BeginOffset><EndOffset>2561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir mimar dirseğinde sarı bir yamayla toplantıya girdiğinde yaratıcı görünür</Text><BeginOffset>2479</BeginOffset><EndOffset>2555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iş arayan bir göçmen aynı yamayla sadece yoksul görünür</Text><BeginOffset>2562</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2619</BeginOffset><EndOffset>2629</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yamasını gururla gösterebilmek bir ayrıcalıktır. Bir mimar dirseğinde sarı bir yamayla toplantıya girdiğinde yaratıcı görünür. Oysa iş arayan bir göçmen aynı yamayla sadece yoksul görünür</Text><BeginOffset>2430</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teyzemin tekniğini hâlâ kullanıyorum ve mülakata gidecek olanlardan para almıyorum</Text><BeginOffset>2630</BeginOffset><EndOffset>2712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2667</BeginOffset><EndOffset>2669</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu nedenle teyzemin tekniğini hâlâ kullanıyorum</Text><BeginOffset>2619</BeginOffset><EndOffset>2666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mülakata gidecek olanlardan para almıyorum</Text><BeginOffset>2670</BeginOffset><EndOffset>2712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2714</BeginOffset><EndOffset>2720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yamasını gururla gösterebilmek bir ayrıcalıktır. Bir mimar dirseğinde sarı bir yamayla toplantıya girdiğinde yaratıcı görünür. Oysa iş arayan bir göçmen aynı yamayla sadece yoksul görünür. Bu nedenle teyzemin tekniğini hâlâ kullanıyorum ve mülakata gidecek olanlardan para almıyorum</Text><BeginOffset>2430</BeginOffset><EndOffset>2712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iğne iplikle gezegeni kurtaracağımızı da iddia etmiyorum</Text><BeginOffset>2721</BeginOffset><EndOffset>2777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ayrıca iğne iplikle gezegeni kurtaracağımızı da iddia etmiyorum</Text><BeginOffset>2714</BeginOffset><EndOffset>2777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir yılda dört yüz parça onarabiliyorum; büyük bir fabrika bunu siz kahvenizi bitirmeden üretiyor</Text><BeginOffset>2779</BeginOffset><EndOffset>2880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ben bir yılda dört yüz parça onarabiliyorum</Text><BeginOffset>2779</BeginOffset><EndOffset>2822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük bir fabrika bunu siz kahvenizi bitirmeden üretiyor</Text><BeginOffset>2824</BeginOffset><EndOffset>2880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>bitirmeden</Text><BeginOffset>2861</BeginOffset><EndOffset>2871</EndOffset></Span></Conn>
    <Arg1><Span><Text>üretiyor</Text><BeginOffset>2872</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu siz kahvenizi bitirmeden</Text><BeginOffset>2842</BeginOffset><EndOffset>2871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>o zaman</Text><BeginOffset>2887</BeginOffset><EndOffset>2894</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca iğne iplikle gezegeni kurtaracağımızı da iddia etmiyorum. Ben bir yılda dört yüz parça onarabiliyorum; büyük bir fabrika bunu siz kahvenizi bitirmeden üretiyor</Text><BeginOffset>2714</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki</Text><BeginOffset>2882</BeginOffset><EndOffset>2886</EndOffset></Span><Span><Text>bütün bunların anlamı ne</Text><BeginOffset>2895</BeginOffset><EndOffset>2919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2917</BeginOffset><EndOffset>2919</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence onarmak, nesneden çok onaran kişiyi değiştiriyor</Text><BeginOffset>2921</BeginOffset><EndOffset>2975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki o zaman bütün bunların anlamı ne</Text><BeginOffset>2882</BeginOffset><EndOffset>2919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bence onarmak, nesneden çok onaran kişiyi değiştiriyor</Text><BeginOffset>2921</BeginOffset><EndOffset>2975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu her perşembe, halk kütüphanesinde verdiğim ücretsiz derste görüyorum</Text><BeginOffset>2977</BeginOffset><EndOffset>3050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu her perşembe, halk kütüphanesinde verdiğim ücretsiz derste görüyorum</Text><BeginOffset>2977</BeginOffset><EndOffset>3050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar tek bir çorapla iki saat boğuştuktan sonra mağazadaki etiketlere aynı gözle bakamıyorlar</Text><BeginOffset>3052</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3098</BeginOffset><EndOffset>3103</EndOffset></Span></Conn>
    <Arg1><Span><Text>mağazadaki etiketlere aynı gözle bakamıyorlar</Text><BeginOffset>3104</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir çorapla iki saat boğuştuktan</Text><BeginOffset>3061</BeginOffset><EndOffset>3097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>mağazadaki etiketlere aynı gözle bakamıyorlar</Text><BeginOffset>3104</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dikişleri de bir yerlerde birinin diktiğini ilk kez fark ediyorlar</Text><BeginOffset>3151</BeginOffset><EndOffset>3219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O dikişleri de bir yerlerde birinin diktiğini ilk kez fark ediyorlar</Text><BeginOffset>3151</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dersin başında onlara hep aynı şeyi öğretirim</Text><BeginOffset>3221</BeginOffset><EndOffset>3266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dersin başında onlara hep aynı şeyi öğretirim</Text><BeginOffset>3221</BeginOffset><EndOffset>3266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deliğin tam kenarından başlamayın, yoksa zayıf iplikler dikişi taşıyamaz</Text><BeginOffset>3268</BeginOffset><EndOffset>3340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>3303</BeginOffset><EndOffset>3308</EndOffset></Span></Conn>
    <Arg1><Span><Text>Deliğin tam kenarından başlamayın</Text><BeginOffset>3268</BeginOffset><EndOffset>3301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zayıf iplikler dikişi taşıyamaz</Text><BeginOffset>3309</BeginOffset><EndOffset>3340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Deliğin tam kenarından başlamayın</Text><BeginOffset>3268</BeginOffset><EndOffset>3301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz geriye gidip hâlâ sağlam olan yeri bulun ve oradan başlayın</Text><BeginOffset>3342</BeginOffset><EndOffset>3407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>3355</BeginOffset><EndOffset>3360</EndOffset></Span></Conn>
    <Arg1><Span><Text>hâlâ sağlam olan yeri bulun</Text><BeginOffset>3361</BeginOffset><EndOffset>3388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz geriye gidip</Text><BeginOffset>3342</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3389</BeginOffset><EndOffset>3391</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biraz geriye gidip hâlâ sağlam olan yeri bulun</Text><BeginOffset>3342</BeginOffset><EndOffset>3388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oradan başlayın</Text><BeginOffset>3392</BeginOffset><EndOffset>3407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biraz geriye gidip hâlâ sağlam olan yeri bulun ve oradan başlayın</Text><BeginOffset>3342</BeginOffset><EndOffset>3407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay bir kadın bunu defterine yazdı, ardından başını kaldırıp hâlâ çoraplardan mı bahsettiğimizi sordu</Text><BeginOffset>3409</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>3450</BeginOffset><EndOffset>3458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen ay bir kadın bunu defterine yazdı</Text><BeginOffset>3409</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını kaldırıp hâlâ çoraplardan mı bahsettiğimizi sordu</Text><BeginOffset>3459</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaldırıp</Text><BeginOffset>3466</BeginOffset><EndOffset>3474</EndOffset></Span></Conn>
    <Arg1><Span><Text>hâlâ çoraplardan mı bahsettiğimizi sordu</Text><BeginOffset>3475</BeginOffset><EndOffset>3515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından başını kaldırıp</Text><BeginOffset>3450</BeginOffset><EndOffset>3474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ardından başını kaldırıp hâlâ çoraplardan mı bahsettiğimizi sordu</Text><BeginOffset>3450</BeginOffset><EndOffset>3515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona öyle olduğunu söyledim</Text><BeginOffset>3517</BeginOffset><EndOffset>3543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3545</BeginOffset><EndOffset>3548</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona öyle olduğunu söyledim</Text><BeginOffset>3517</BeginOffset><EndOffset>3543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>açıkçası artık ben de pek emin değilim</Text><BeginOffset>3549</BeginOffset><EndOffset>3587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama açıkçası artık ben de pek emin değilim</Text><BeginOffset>3545</BeginOffset><EndOffset>3587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkürler</Text><BeginOffset>3589</BeginOffset><EndOffset>3604</EndOffset></Span></Arg2>
  </Relation>
</Document>
