<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size bir vida fabrikasından söz edeceğim</Text><BeginOffset>24</BeginOffset><EndOffset>64</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir aile şirketi ve altmış çalışanı var</Text><BeginOffset>66</BeginOffset><EndOffset>108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>86</BeginOffset><EndOffset>88</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir aile şirketi</Text><BeginOffset>66</BeginOffset><EndOffset>85</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altmış çalışanı var</Text><BeginOffset>89</BeginOffset><EndOffset>108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu bir aile şirketi ve altmış çalışanı var</Text><BeginOffset>66</BeginOffset><EndOffset>108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahibi halam ve yetmiş iki yaşında</Text><BeginOffset>110</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>123</BeginOffset><EndOffset>125</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sahibi halam</Text><BeginOffset>110</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yetmiş iki yaşında</Text><BeginOffset>126</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sahibi halam ve yetmiş iki yaşında</Text><BeginOffset>110</BeginOffset><EndOffset>144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıl önce beni arayıp şöyle dedi: "Hemen gel ve şu defterlere bak</Text><BeginOffset>146</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>164</BeginOffset><EndOffset>170</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle dedi</Text><BeginOffset>171</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıl önce beni arayıp</Text><BeginOffset>146</BeginOffset><EndOffset>170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>194</BeginOffset><EndOffset>196</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hemen gel</Text><BeginOffset>184</BeginOffset><EndOffset>193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu defterlere bak</Text><BeginOffset>197</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Beş yıl önce beni arayıp şöyle dedi: "Hemen gel ve şu defterlere bak</Text><BeginOffset>146</BeginOffset><EndOffset>214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip baktım</Text><BeginOffset>217</BeginOffset><EndOffset>229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gidip</Text><BeginOffset>217</BeginOffset><EndOffset>222</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktım</Text><BeginOffset>223</BeginOffset><EndOffset>229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip</Text><BeginOffset>217</BeginOffset><EndOffset>222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gidip baktım</Text><BeginOffset>217</BeginOffset><EndOffset>229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Durum sandığımdan çok daha kötüydü</Text><BeginOffset>231</BeginOffset><EndOffset>265</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Durum sandığımdan çok daha kötüydü</Text><BeginOffset>231</BeginOffset><EndOffset>265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En büyük rakip daha ucuz ve daha parlak bir vida satıyordu ve biz her ay bir müşteri kaybediyorduk</Text><BeginOffset>267</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>326</BeginOffset><EndOffset>328</EndOffset></Span></Conn>
    <Arg1><Span><Text>En büyük rakip daha ucuz ve daha parlak bir vida satıyordu</Text><BeginOffset>267</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz her ay bir müşteri kaybediyorduk</Text><BeginOffset>329</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>En büyük rakip daha ucuz ve daha parlak bir vida satıyordu ve biz her ay bir müşteri kaybediyorduk</Text><BeginOffset>267</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğiniz üzere, danışmanların böyle durumlar için hazır bir reçetesi vardır</Text><BeginOffset>367</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>danışmanların böyle durumlar için hazır bir reçetesi vardır</Text><BeginOffset>385</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size işçi çıkarmanızı ve fiyat kırmanızı söylerler</Text><BeginOffset>446</BeginOffset><EndOffset>496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>468</BeginOffset><EndOffset>470</EndOffset></Span></Conn>
    <Arg1><Span><Text>işçi çıkarmanızı</Text><BeginOffset>451</BeginOffset><EndOffset>467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiyat kırmanızı</Text><BeginOffset>471</BeginOffset><EndOffset>486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size işçi çıkarmanızı ve fiyat kırmanızı söylerler</Text><BeginOffset>446</BeginOffset><EndOffset>496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir cazip ama bir kusuru var</Text><BeginOffset>498</BeginOffset><EndOffset>528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>510</BeginOffset><EndOffset>513</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fikir cazip</Text><BeginOffset>498</BeginOffset><EndOffset>509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kusuru var</Text><BeginOffset>514</BeginOffset><EndOffset>528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama bir kusuru var</Text><BeginOffset>510</BeginOffset><EndOffset>528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yarışı kazanamazsınız, eğer karşınızdaki sizden yüz kat büyükse</Text><BeginOffset>530</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>büyükse</Text><BeginOffset>589</BeginOffset><EndOffset>596</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yarışı kazanamazsınız</Text><BeginOffset>530</BeginOffset><EndOffset>554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer karşınızdaki sizden yüz kat büyükse</Text><BeginOffset>556</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>602</BeginOffset><EndOffset>604</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yarışı kazanamazsınız, eğer karşınızdaki sizden yüz kat büyükse</Text><BeginOffset>530</BeginOffset><EndOffset>596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>598</BeginOffset><EndOffset>601</EndOffset></Span><Span><Text>başka bir şey denedik</Text><BeginOffset>605</BeginOffset><EndOffset>626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz de başka bir şey denedik</Text><BeginOffset>598</BeginOffset><EndOffset>626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi ustabaşı olmak üzere beş kişilik bir ekip kurup müşterilere gönderdik</Text><BeginOffset>628</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kurup</Text><BeginOffset>676</BeginOffset><EndOffset>681</EndOffset></Span></Conn>
    <Arg1><Span><Text>müşterilere gönderdik</Text><BeginOffset>682</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi ustabaşı olmak üzere beş kişilik bir ekip kurup</Text><BeginOffset>628</BeginOffset><EndOffset>681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkisi ustabaşı olmak üzere beş kişilik bir ekip kurup müşterilere gönderdik</Text><BeginOffset>628</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görevleri bir köşede oturmak ve montaj işçilerini izlemekti</Text><BeginOffset>705</BeginOffset><EndOffset>764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>734</BeginOffset><EndOffset>736</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir köşede oturmak</Text><BeginOffset>715</BeginOffset><EndOffset>733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>montaj işçilerini izlemekti</Text><BeginOffset>737</BeginOffset><EndOffset>764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Görevleri bir köşede oturmak ve montaj işçilerini izlemekti</Text><BeginOffset>705</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne gördüler</Text><BeginOffset>766</BeginOffset><EndOffset>782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>771</BeginOffset><EndOffset>773</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşçiler günde kırk dakika harcıyordu, doğru vidayı bulmak için</Text><BeginOffset>784</BeginOffset><EndOffset>846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne gördüler</Text><BeginOffset>766</BeginOffset><EndOffset>782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>842</BeginOffset><EndOffset>846</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşçiler günde kırk dakika harcıyordu</Text><BeginOffset>784</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğru vidayı bulmak</Text><BeginOffset>822</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İşçiler günde kırk dakika harcıyordu, doğru vidayı bulmak için</Text><BeginOffset>784</BeginOffset><EndOffset>846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutular karışık ve etiketler okunmuyor</Text><BeginOffset>848</BeginOffset><EndOffset>886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>864</BeginOffset><EndOffset>866</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kutular karışık</Text><BeginOffset>848</BeginOffset><EndOffset>863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>etiketler okunmuyor</Text><BeginOffset>867</BeginOffset><EndOffset>886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kutular karışık ve etiketler okunmuyor</Text><BeginOffset>848</BeginOffset><EndOffset>886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar sürekli parça düşürüyor, eldivenle çalışırken</Text><BeginOffset>888</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalışırken</Text><BeginOffset>932</BeginOffset><EndOffset>942</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar sürekli parça düşürüyor</Text><BeginOffset>888</BeginOffset><EndOffset>920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eldivenle çalışırken</Text><BeginOffset>922</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar sürekli parça düşürüyor, eldivenle çalışırken</Text><BeginOffset>888</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, kimsenin aklına gelmeyecek kadar sıradan şeyler</Text><BeginOffset>944</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yani, kimsenin aklına gelmeyecek kadar sıradan şeyler</Text><BeginOffset>944</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir vida kayıpsa ve yedeği depodaysa, bütün bant duruyor</Text><BeginOffset>999</BeginOffset><EndOffset>1060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kayıpsa</Text><BeginOffset>1013</BeginOffset><EndOffset>1020</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bant duruyor</Text><BeginOffset>1042</BeginOffset><EndOffset>1060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir vida kayıpsa</Text><BeginOffset>999</BeginOffset><EndOffset>1020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1021</BeginOffset><EndOffset>1023</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir vida kayıpsa</Text><BeginOffset>999</BeginOffset><EndOffset>1020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedeği depodaysa</Text><BeginOffset>1024</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>depodaysa</Text><BeginOffset>1031</BeginOffset><EndOffset>1040</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bant duruyor</Text><BeginOffset>1042</BeginOffset><EndOffset>1060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir vida kayıpsa ve yedeği depodaysa</Text><BeginOffset>999</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Eğer bir vida kayıpsa ve yedeği depodaysa, bütün bant duruyor</Text><BeginOffset>999</BeginOffset><EndOffset>1060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vidanın fiyatı otuz kuruş, ama duran bandın dakikası bin lira</Text><BeginOffset>1062</BeginOffset><EndOffset>1123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1089</BeginOffset><EndOffset>1092</EndOffset></Span></Conn>
    <Arg1><Span><Text>Vidanın fiyatı otuz kuruş</Text><BeginOffset>1062</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duran bandın dakikası bin lira</Text><BeginOffset>1093</BeginOffset><EndOffset>1123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1125</BeginOffset><EndOffset>1132</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir vida kayıpsa ve yedeği depodaysa, bütün bant duruyor. Vidanın fiyatı otuz kuruş, ama duran bandın dakikası bin lira</Text><BeginOffset>999</BeginOffset><EndOffset>1123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vidaları montaj sırasına göre dizmeye başladık</Text><BeginOffset>1133</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Böylece vidaları montaj sırasına göre dizmeye başladık</Text><BeginOffset>1125</BeginOffset><EndOffset>1179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ürün için ayrı bir tepsi ve ayrı bir kalıp yaptık</Text><BeginOffset>1181</BeginOffset><EndOffset>1234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Her ürün için ayrı bir tepsi ve ayrı bir kalıp yaptık</Text><BeginOffset>1181</BeginOffset><EndOffset>1234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halam bunun tutmayacağından ve herkesin bize güleceğinden emindi</Text><BeginOffset>1236</BeginOffset><EndOffset>1300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1264</BeginOffset><EndOffset>1266</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunun tutmayacağından</Text><BeginOffset>1242</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkesin bize güleceğinden</Text><BeginOffset>1267</BeginOffset><EndOffset>1293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Halam bunun tutmayacağından ve herkesin bize güleceğinden emindi</Text><BeginOffset>1236</BeginOffset><EndOffset>1300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona dedim ki, "Üç ayda bırakırız, bu bir hataysa</Text><BeginOffset>1302</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>hataysa</Text><BeginOffset>1343</BeginOffset><EndOffset>1350</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç ayda bırakırız</Text><BeginOffset>1317</BeginOffset><EndOffset>1334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bir hataysa</Text><BeginOffset>1336</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ona dedim ki, "Üç ayda bırakırız, bu bir hataysa</Text><BeginOffset>1302</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bırakmadık</Text><BeginOffset>1353</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bırakmadık</Text><BeginOffset>1353</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O küçük iş büyüyüp serpildi ve bugün gelirimizin yarısını oluşturuyor</Text><BeginOffset>1365</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>büyüyüp</Text><BeginOffset>1376</BeginOffset><EndOffset>1383</EndOffset></Span></Conn>
    <Arg1><Span><Text>serpildi</Text><BeginOffset>1384</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyüyüp</Text><BeginOffset>1376</BeginOffset><EndOffset>1383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1393</BeginOffset><EndOffset>1395</EndOffset></Span></Conn>
    <Arg1><Span><Text>O küçük iş büyüyüp serpildi</Text><BeginOffset>1365</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün gelirimizin yarısını oluşturuyor</Text><BeginOffset>1396</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>O küçük iş büyüyüp serpildi ve bugün gelirimizin yarısını oluşturuyor</Text><BeginOffset>1365</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşteriler iki kat fazla ödüyor, zamandan kazandıkları için</Text><BeginOffset>1436</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1491</BeginOffset><EndOffset>1495</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müşteriler iki kat fazla ödüyor</Text><BeginOffset>1436</BeginOffset><EndOffset>1467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zamandan kazandıkları</Text><BeginOffset>1469</BeginOffset><EndOffset>1490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Müşteriler iki kat fazla ödüyor, zamandan kazandıkları için</Text><BeginOffset>1436</BeginOffset><EndOffset>1495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, birkaç söz de aranızdaki patronlara</Text><BeginOffset>1497</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O zaman, birkaç söz de aranızdaki patronlara</Text><BeginOffset>1497</BeginOffset><EndOffset>1541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii ki tablolar önemli ve onlara bakmalısınız</Text><BeginOffset>1543</BeginOffset><EndOffset>1590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1568</BeginOffset><EndOffset>1570</EndOffset></Span></Conn>
    <Arg1><Span><Text>tablolar önemli</Text><BeginOffset>1552</BeginOffset><EndOffset>1567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlara bakmalısınız</Text><BeginOffset>1571</BeginOffset><EndOffset>1590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1592</BeginOffset><EndOffset>1595</EndOffset></Span></Conn>
    <Arg1><Span><Text>tablolar önemli ve onlara bakmalısınız</Text><BeginOffset>1552</BeginOffset><EndOffset>1590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tablolar size yere düşen vidayı göstermez</Text><BeginOffset>1596</BeginOffset><EndOffset>1637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama tablolar size yere düşen vidayı göstermez</Text><BeginOffset>1592</BeginOffset><EndOffset>1637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Masanızdan kalkın ve müşterinizin yanına gidin</Text><BeginOffset>1639</BeginOffset><EndOffset>1685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1657</BeginOffset><EndOffset>1659</EndOffset></Span></Conn>
    <Arg1><Span><Text>Masanızdan kalkın</Text><BeginOffset>1639</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterinizin yanına gidin</Text><BeginOffset>1660</BeginOffset><EndOffset>1685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Masanızdan kalkın ve müşterinizin yanına gidin</Text><BeginOffset>1639</BeginOffset><EndOffset>1685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beklediğinizden çok şey öğreneceksiniz, eğer susmaya hazırsanız</Text><BeginOffset>1687</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>hazırsanız</Text><BeginOffset>1740</BeginOffset><EndOffset>1750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beklediğinizden çok şey öğreneceksiniz</Text><BeginOffset>1687</BeginOffset><EndOffset>1725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer susmaya hazırsanız</Text><BeginOffset>1727</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beklediğinizden çok şey öğreneceksiniz, eğer susmaya hazırsanız</Text><BeginOffset>1687</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>1752</BeginOffset><EndOffset>1767</EndOffset></Span></Arg2>
  </Relation>
</Document>
