<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu küçük şişenin içinde, bir çay kaşığı kadar gri toz var</Text><BeginOffset>28</BeginOffset><EndOffset>85</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçek değil; gerçeğini sahneye çıkarmama izin vermezlerdi</Text><BeginOffset>87</BeginOffset><EndOffset>145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gerçek değil</Text><BeginOffset>87</BeginOffset><EndOffset>99</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçeğini sahneye çıkarmama izin vermezlerdi</Text><BeginOffset>101</BeginOffset><EndOffset>145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Gerçek değil; gerçeğini sahneye çıkarmama izin vermezlerdi</Text><BeginOffset>87</BeginOffset><EndOffset>145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir volkanın yamacından topladığımız ve laboratuvarda Ay toprağına benzeyene kadar öğüttüğümüz bir taklit</Text><BeginOffset>147</BeginOffset><EndOffset>256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>188</BeginOffset><EndOffset>190</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, bir volkanın yamacından topladığımız</Text><BeginOffset>147</BeginOffset><EndOffset>187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>laboratuvarda Ay toprağına benzeyene kadar öğüttüğümüz bir taklit</Text><BeginOffset>191</BeginOffset><EndOffset>256</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>228</BeginOffset><EndOffset>233</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğüttüğümüz bir taklit</Text><BeginOffset>234</BeginOffset><EndOffset>256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve laboratuvarda Ay toprağına benzeyene</Text><BeginOffset>188</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bir volkanın yamacından topladığımız ve laboratuvarda Ay toprağına benzeyene kadar öğüttüğümüz bir taklit</Text><BeginOffset>147</BeginOffset><EndOffset>256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlara Ay'da yaşamanın önündeki en büyük engelin ne olduğunu sorduğumda genellikle radyasyon, soğuk veya hava eksikliği cevabını alıyorum</Text><BeginOffset>258</BeginOffset><EndOffset>398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorduğumda</Text><BeginOffset>322</BeginOffset><EndOffset>332</EndOffset></Span></Conn>
    <Arg1><Span><Text>genellikle radyasyon, soğuk veya hava eksikliği cevabını alıyorum</Text><BeginOffset>333</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlara Ay'da yaşamanın önündeki en büyük engelin ne olduğunu sorduğumda</Text><BeginOffset>258</BeginOffset><EndOffset>332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>genellikle radyasyon, soğuk veya hava eksikliği cevabını alıyorum</Text><BeginOffset>333</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların hepsi ciddi problemler, ama biz onları nasıl çözeceğimizi aşağı yukarı biliyoruz</Text><BeginOffset>400</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>433</BeginOffset><EndOffset>436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hepsi ciddi problemler</Text><BeginOffset>400</BeginOffset><EndOffset>431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz onları nasıl çözeceğimizi aşağı yukarı biliyoruz</Text><BeginOffset>437</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>522</BeginOffset><EndOffset>525</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hepsi ciddi problemler, ama biz onları nasıl çözeceğimizi aşağı yukarı biliyoruz</Text><BeginOffset>400</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni geceleri uyanık tutan şey</Text><BeginOffset>491</BeginOffset><EndOffset>521</EndOffset></Span><Span><Text>temelde bir ev temizliği sorunu</Text><BeginOffset>526</BeginOffset><EndOffset>557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beni geceleri uyanık tutan şey ise temelde bir ev temizliği sorunu</Text><BeginOffset>491</BeginOffset><EndOffset>557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nedenini anlamak için çok yakından bakmamız gerekiyor</Text><BeginOffset>559</BeginOffset><EndOffset>612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>576</BeginOffset><EndOffset>580</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok yakından bakmamız gerekiyor</Text><BeginOffset>581</BeginOffset><EndOffset>612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nedenini anlamak</Text><BeginOffset>559</BeginOffset><EndOffset>575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çok yakından bakmamız gerekiyor</Text><BeginOffset>581</BeginOffset><EndOffset>612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda, elektron mikroskobu altında, Dünya'daki bir plajdan alınmış bir kum tanesi görüyorsunuz</Text><BeginOffset>614</BeginOffset><EndOffset>708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Solda, elektron mikroskobu altında, Dünya'daki bir plajdan alınmış bir kum tanesi görüyorsunuz</Text><BeginOffset>614</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgâr ve su onu milyonlarca yıl boyunca yuvarlamış ve sevimli küçük bir patatese çevirmiş</Text><BeginOffset>710</BeginOffset><EndOffset>800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>762</BeginOffset><EndOffset>764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rüzgâr ve su onu milyonlarca yıl boyunca yuvarlamış</Text><BeginOffset>710</BeginOffset><EndOffset>761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sevimli küçük bir patatese çevirmiş</Text><BeginOffset>765</BeginOffset><EndOffset>800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>810</BeginOffset><EndOffset>813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Solda, elektron mikroskobu altında, Dünya'daki bir plajdan alınmış bir kum tanesi görüyorsunuz</Text><BeginOffset>614</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağdaki</Text><BeginOffset>802</BeginOffset><EndOffset>809</EndOffset></Span><Span><Text>Ay'dan</Text><BeginOffset>814</BeginOffset><EndOffset>820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağdaki ise Ay'dan</Text><BeginOffset>802</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada rüzgâr yok</Text><BeginOffset>822</BeginOffset><EndOffset>838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne de</Text><BeginOffset>840</BeginOffset><EndOffset>845</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada rüzgâr yok</Text><BeginOffset>822</BeginOffset><EndOffset>838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kenarları yumuşatacak bir damla su var</Text><BeginOffset>846</BeginOffset><EndOffset>884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>886</BeginOffset><EndOffset>898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada rüzgâr yok. Ne de kenarları yumuşatacak bir damla su var</Text><BeginOffset>822</BeginOffset><EndOffset>884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört milyar yıldır yüzeye çarpan, kayayı eriten ve onu cam kıymıklarına ayıran minik göktaşları var</Text><BeginOffset>900</BeginOffset><EndOffset>999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>948</BeginOffset><EndOffset>950</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayayı eriten</Text><BeginOffset>934</BeginOffset><EndOffset>947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu cam kıymıklarına ayıran minik göktaşları var</Text><BeginOffset>951</BeginOffset><EndOffset>999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1001</BeginOffset><EndOffset>1005</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine, dört milyar yıldır yüzeye çarpan, kayayı eriten ve onu cam kıymıklarına ayıran minik göktaşları var</Text><BeginOffset>886</BeginOffset><EndOffset>999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün Ay, un inceliğinde kırık camdan yapılmış bir battaniyeyle kaplı</Text><BeginOffset>1006</BeginOffset><EndOffset>1075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1077</BeginOffset><EndOffset>1079</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani bütün Ay, un inceliğinde kırık camdan yapılmış bir battaniyeyle kaplı</Text><BeginOffset>1001</BeginOffset><EndOffset>1075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durum daha da kötüleşiyor</Text><BeginOffset>1080</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve durum daha da kötüleşiyor</Text><BeginOffset>1077</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneşin morötesi ışığı bu tanelerden elektron kopararak onları elektrikle yüklüyor</Text><BeginOffset>1107</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kopararak</Text><BeginOffset>1153</BeginOffset><EndOffset>1162</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları elektrikle yüklüyor</Text><BeginOffset>1163</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu tanelerden elektron kopararak</Text><BeginOffset>1130</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Güneşin morötesi ışığı bu tanelerden elektron kopararak onları elektrikle yüklüyor</Text><BeginOffset>1107</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir balonu kazağınıza sürtüp de saçınıza yaklaştırdıysanız, bundan sonra ne olduğunu biliyorsunuz</Text><BeginOffset>1191</BeginOffset><EndOffset>1288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sürtüp de</Text><BeginOffset>1213</BeginOffset><EndOffset>1222</EndOffset></Span></Conn>
    <Arg1><Span><Text>saçınıza yaklaştırdıysanız</Text><BeginOffset>1223</BeginOffset><EndOffset>1249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir balonu kazağınıza sürtüp</Text><BeginOffset>1191</BeginOffset><EndOffset>1219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaklaştırdıysanız</Text><BeginOffset>1232</BeginOffset><EndOffset>1249</EndOffset></Span></Conn>
    <Arg1><Span><Text>bundan sonra ne olduğunu biliyorsunuz</Text><BeginOffset>1251</BeginOffset><EndOffset>1288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir balonu kazağınıza sürtüp de saçınıza yaklaştırdıysanız</Text><BeginOffset>1191</BeginOffset><EndOffset>1249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bundan sonra ne olduğunu biliyorsunuz</Text><BeginOffset>1251</BeginOffset><EndOffset>1288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toz her şeye yapışıyor: kasklara, merceklere, fermuarlara, contalara</Text><BeginOffset>1290</BeginOffset><EndOffset>1358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Toz her şeye yapışıyor: kasklara, merceklere, fermuarlara, contalara</Text><BeginOffset>1290</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu fırçalamaya çalıştığınızda sadece yüzeyi zımparalamış oluyorsunuz</Text><BeginOffset>1360</BeginOffset><EndOffset>1429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalıştığınızda</Text><BeginOffset>1376</BeginOffset><EndOffset>1390</EndOffset></Span></Conn>
    <Arg1><Span><Text>sadece yüzeyi zımparalamış oluyorsunuz</Text><BeginOffset>1391</BeginOffset><EndOffset>1429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu fırçalamaya çalıştığınızda</Text><BeginOffset>1360</BeginOffset><EndOffset>1390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Toz her şeye yapışıyor: kasklara, merceklere, fermuarlara, contalara. Onu fırçalamaya çalıştığınızda sadece yüzeyi zımparalamış oluyorsunuz</Text><BeginOffset>1290</BeginOffset><EndOffset>1429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ay'a giden ilk giysiler, yalnızca üç günlük kullanımdan sonra, yıllarca bir madende giyilmiş gibi görünüyordu</Text><BeginOffset>1431</BeginOffset><EndOffset>1540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1524</BeginOffset><EndOffset>1528</EndOffset></Span></Conn>
    <Arg1><Span><Text>görünüyordu</Text><BeginOffset>1529</BeginOffset><EndOffset>1540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca üç günlük kullanımdan sonra, yıllarca bir madende giyilmiş</Text><BeginOffset>1456</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1542</BeginOffset><EndOffset>1544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ay'a giden ilk giysiler, yalnızca üç günlük kullanımdan sonra, yıllarca bir madende giyilmiş gibi görünüyordu</Text><BeginOffset>1431</BeginOffset><EndOffset>1540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz oraya üç günlüğüne değil, on yıllığına dönmekten bahsediyoruz</Text><BeginOffset>1545</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve biz oraya üç günlüğüne değil, on yıllığına dönmekten bahsediyoruz</Text><BeginOffset>1542</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sadece bir konfor meselesi değil, bir hayatta kalma meselesi</Text><BeginOffset>1612</BeginOffset><EndOffset>1675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>1615</BeginOffset><EndOffset>1621</EndOffset></Span><Span><Text>değil</Text><BeginOffset>1642</BeginOffset><EndOffset>1647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu</Text><BeginOffset>1612</BeginOffset><EndOffset>1614</EndOffset></Span><Span><Text>bir konfor meselesi</Text><BeginOffset>1622</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hayatta kalma meselesi</Text><BeginOffset>1649</BeginOffset><EndOffset>1675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>1677</BeginOffset><EndOffset>1686</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sadece bir konfor meselesi değil, bir hayatta kalma meselesi</Text><BeginOffset>1612</BeginOffset><EndOffset>1675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vereyim. Uzayda fazla ısıdan kurtulmanın tek yolu, parlak beyaz panellerden onu dışarı yaymaktır. Eğer o panelin yüzde onu koyu gri tozla kaplanırsa, panel güneşi yansıtmak yerine emmeye başlar</Text><BeginOffset>1687</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir örnek vereyim</Text><BeginOffset>1677</BeginOffset><EndOffset>1694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzayda fazla ısıdan kurtulmanın tek yolu, parlak beyaz panellerden onu dışarı yaymaktır</Text><BeginOffset>1696</BeginOffset><EndOffset>1783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Uzayda fazla ısıdan kurtulmanın tek yolu, parlak beyaz panellerden onu dışarı yaymaktır</Text><BeginOffset>1696</BeginOffset><EndOffset>1783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o panelin yüzde onu koyu gri tozla kaplanırsa, panel güneşi yansıtmak yerine emmeye başlar</Text><BeginOffset>1785</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kaplanırsa</Text><BeginOffset>1825</BeginOffset><EndOffset>1835</EndOffset></Span></Conn>
    <Arg1><Span><Text>panel güneşi yansıtmak yerine emmeye başlar</Text><BeginOffset>1837</BeginOffset><EndOffset>1880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o panelin yüzde onu koyu gri tozla kaplanırsa</Text><BeginOffset>1785</BeginOffset><EndOffset>1835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1860</BeginOffset><EndOffset>1866</EndOffset></Span></Conn>
    <Arg1><Span><Text>emmeye başlar</Text><BeginOffset>1867</BeginOffset><EndOffset>1880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güneşi yansıtmak</Text><BeginOffset>1843</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>1882</BeginOffset><EndOffset>1897</EndOffset></Span></Conn>
    <Arg1><Span><Text>panel güneşi yansıtmak yerine emmeye başlar</Text><BeginOffset>1837</BeginOffset><EndOffset>1880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>piller pişer ve milyarlarca dolarlık aracınız, bir toz bezinin çözebileceği bir sorun yüzünden ölür</Text><BeginOffset>1898</BeginOffset><EndOffset>1997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1911</BeginOffset><EndOffset>1913</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sonucunda piller pişer</Text><BeginOffset>1882</BeginOffset><EndOffset>1910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>milyarlarca dolarlık aracınız, bir toz bezinin çözebileceği bir sorun yüzünden ölür</Text><BeginOffset>1914</BeginOffset><EndOffset>1997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>1999</BeginOffset><EndOffset>2005</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir örnek vereyim. Uzayda fazla ısıdan kurtulmanın tek yolu, parlak beyaz panellerden onu dışarı yaymaktır. Eğer o panelin yüzde onu koyu gri tozla kaplanırsa, panel güneşi yansıtmak yerine emmeye başlar. Bunun sonucunda piller pişer ve milyarlarca dolarlık aracınız, bir toz bezinin çözebileceği bir sorun yüzünden ölür</Text><BeginOffset>1677</BeginOffset><EndOffset>1997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan vücudu var</Text><BeginOffset>2006</BeginOffset><EndOffset>2022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir de insan vücudu var</Text><BeginOffset>1999</BeginOffset><EndOffset>2022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burnunuz ve boğazınız, Dünya'daki tozun büyük bir kısmını yakalayan ve dışarı atan harika bir filtre sistemine sahip. Ama bu parçacıklar o sistem için fazla küçük ve fazla keskin</Text><BeginOffset>2024</BeginOffset><EndOffset>2202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2092</BeginOffset><EndOffset>2094</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burnunuz ve boğazınız, Dünya'daki tozun büyük bir kısmını yakalayan</Text><BeginOffset>2024</BeginOffset><EndOffset>2091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dışarı atan harika bir filtre sistemine sahip</Text><BeginOffset>2095</BeginOffset><EndOffset>2140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2142</BeginOffset><EndOffset>2145</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burnunuz ve boğazınız, Dünya'daki tozun büyük bir kısmını yakalayan ve dışarı atan harika bir filtre sistemine sahip</Text><BeginOffset>2024</BeginOffset><EndOffset>2140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu parçacıklar o sistem için fazla küçük ve fazla keskin</Text><BeginOffset>2146</BeginOffset><EndOffset>2202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama bu parçacıklar o sistem için fazla küçük ve fazla keskin</Text><BeginOffset>2142</BeginOffset><EndOffset>2202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşük yerçekiminde kabinin havasında saatlerce asılı kalıyorlar ve akciğerlerin en derin köşelerine kadar iniyorlar</Text><BeginOffset>2204</BeginOffset><EndOffset>2319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2268</BeginOffset><EndOffset>2270</EndOffset></Span></Conn>
    <Arg1><Span><Text>Düşük yerçekiminde kabinin havasında saatlerce asılı kalıyorlar</Text><BeginOffset>2204</BeginOffset><EndOffset>2267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akciğerlerin en derin köşelerine kadar iniyorlar</Text><BeginOffset>2271</BeginOffset><EndOffset>2319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Düşük yerçekiminde kabinin havasında saatlerce asılı kalıyorlar ve akciğerlerin en derin köşelerine kadar iniyorlar</Text><BeginOffset>2204</BeginOffset><EndOffset>2319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun on yıl içinde bir insana ne yapacağı konusunda elimizdeki en iyi ipucu, eski taş ocağı işçilerinin röntgenleri</Text><BeginOffset>2321</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun on yıl içinde bir insana ne yapacağı konusunda elimizdeki en iyi ipucu, eski taş ocağı işçilerinin röntgenleri</Text><BeginOffset>2321</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibim altı yıl boyunca insanlığın bildiği her temizlik yöntemini bir vakum odasının içinde denedi</Text><BeginOffset>2439</BeginOffset><EndOffset>2537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ekibim altı yıl boyunca insanlığın bildiği her temizlik yöntemini bir vakum odasının içinde denedi</Text><BeginOffset>2439</BeginOffset><EndOffset>2537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapışkan rulolar, mıknatıslar, basınçlı gaz ve nilüfer yaprağından ilham alan çok pahalı bir kaplama kullandık</Text><BeginOffset>2539</BeginOffset><EndOffset>2649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Yapışkan rulolar, mıknatıslar, basınçlı gaz ve nilüfer yaprağından ilham alan çok pahalı bir kaplama kullandık</Text><BeginOffset>2539</BeginOffset><EndOffset>2649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ara bir stajyeri kedi tüyü fırçaları hakkında kırk sayfalık bir rapor yazmakla görevlendirdim</Text><BeginOffset>2651</BeginOffset><EndOffset>2748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ekibim altı yıl boyunca insanlığın bildiği her temizlik yöntemini bir vakum odasının içinde denedi. Yapışkan rulolar, mıknatıslar, basınçlı gaz ve nilüfer yaprağından ilham alan çok pahalı bir kaplama kullandık. Bir ara bir stajyeri kedi tüyü fırçaları hakkında kırk sayfalık bir rapor yazmakla görevlendirdim</Text><BeginOffset>2439</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi ilk gün harika çalışıyordu ve hepsi onuncu gün mahvolmuş oluyordu</Text><BeginOffset>2763</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2796</BeginOffset><EndOffset>2798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi ilk gün harika çalışıyordu</Text><BeginOffset>2763</BeginOffset><EndOffset>2795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi onuncu gün mahvolmuş oluyordu</Text><BeginOffset>2799</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2836</BeginOffset><EndOffset>2841</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve hepsi onuncu gün mahvolmuş oluyordu</Text><BeginOffset>2796</BeginOffset><EndOffset>2834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu toza dokunan her şey eninde sonunda kaybediyor</Text><BeginOffset>2842</BeginOffset><EndOffset>2891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte o zaman</Text><BeginOffset>2893</BeginOffset><EndOffset>2905</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi ilk gün harika çalışıyordu ve hepsi onuncu gün mahvolmuş oluyordu. Çünkü bu toza dokunan her şey eninde sonunda kaybediyor</Text><BeginOffset>2763</BeginOffset><EndOffset>2891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlış soruyu sorduğumuzu anladık</Text><BeginOffset>2906</BeginOffset><EndOffset>2939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte o zaman yanlış soruyu sorduğumuzu anladık</Text><BeginOffset>2893</BeginOffset><EndOffset>2939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hiç dokunmadan onu nasıl hareket ettirebilirdik</Text><BeginOffset>2941</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dokunmadan</Text><BeginOffset>2949</BeginOffset><EndOffset>2959</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu nasıl hareket ettirebilirdik</Text><BeginOffset>2960</BeginOffset><EndOffset>2992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hiç dokunmadan</Text><BeginOffset>2941</BeginOffset><EndOffset>2959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2964</BeginOffset><EndOffset>2969</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun en sinir bozucu özelliğini, elektrik yükünü, ona karşı kullanabilirdik</Text><BeginOffset>2994</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hiç dokunmadan onu nasıl hareket ettirebilirdik</Text><BeginOffset>2941</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun en sinir bozucu özelliğini, elektrik yükünü, ona karşı kullanabilirdik</Text><BeginOffset>2994</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu videoda gördüğünüz kumaşın içine, saç telinden daha ince, birbirine paralel iletken iplikler dokunmuş durumda</Text><BeginOffset>3071</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu videoda gördüğünüz kumaşın içine, saç telinden daha ince, birbirine paralel iletken iplikler dokunmuş durumda</Text><BeginOffset>3071</BeginOffset><EndOffset>3183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bu ipliklere sırayla, birbiri ardına voltaj veriyoruz ve böylece yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>3185</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3243</BeginOffset><EndOffset>3245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bu ipliklere sırayla, birbiri ardına voltaj veriyoruz</Text><BeginOffset>3185</BeginOffset><EndOffset>3242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylece yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>3246</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>3246</BeginOffset><EndOffset>3253</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bu ipliklere sırayla, birbiri ardına voltaj veriyoruz</Text><BeginOffset>3185</BeginOffset><EndOffset>3242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>3243</BeginOffset><EndOffset>3245</EndOffset></Span><Span><Text>yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>3254</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve böylece yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>3243</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stadyumda seyircilerin ellerinin üzerinde taşınan bir plaj topunu düşünün</Text><BeginOffset>3310</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Stadyumda seyircilerin ellerinin üzerinde taşınan bir plaj topunu düşünün</Text><BeginOffset>3310</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda kumaş tamamen kirli</Text><BeginOffset>3385</BeginOffset><EndOffset>3412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3414</BeginOffset><EndOffset>3416</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anda kumaş tamamen kirli</Text><BeginOffset>3385</BeginOffset><EndOffset>3412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meslektaşım düğmeye basıyor</Text><BeginOffset>3417</BeginOffset><EndOffset>3444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve meslektaşım düğmeye basıyor</Text><BeginOffset>3414</BeginOffset><EndOffset>3444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu belki bin kez izledim ve hâlâ her seferinde tüylerim ürperiyor</Text><BeginOffset>3457</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3484</BeginOffset><EndOffset>3486</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu belki bin kez izledim</Text><BeginOffset>3457</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ her seferinde tüylerim ürperiyor</Text><BeginOffset>3487</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu belki bin kez izledim ve hâlâ her seferinde tüylerim ürperiyor</Text><BeginOffset>3457</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tozun yüzde doksan altısı iki saniye içinde gidiyor, hem de bir gece lambasından daha az enerjiyle</Text><BeginOffset>3526</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3579</BeginOffset><EndOffset>3585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tozun yüzde doksan altısı iki saniye içinde gidiyor</Text><BeginOffset>3526</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gece lambasından daha az enerjiyle</Text><BeginOffset>3586</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3626</BeginOffset><EndOffset>3628</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tozun yüzde doksan altısı iki saniye içinde gidiyor, hem de bir gece lambasından daha az enerjiyle</Text><BeginOffset>3526</BeginOffset><EndOffset>3624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kumaş on bin kez büküldükten sonra bile çalışmaya devam ediyor</Text><BeginOffset>3629</BeginOffset><EndOffset>3691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>3658</BeginOffset><EndOffset>3668</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalışmaya devam ediyor</Text><BeginOffset>3669</BeginOffset><EndOffset>3691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bin kez büküldükten</Text><BeginOffset>3635</BeginOffset><EndOffset>3657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve kumaş on bin kez büküldükten sonra bile çalışmaya devam ediyor</Text><BeginOffset>3626</BeginOffset><EndOffset>3691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bir parçasının Ay'a gitmesi için en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3693</BeginOffset><EndOffset>3772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3727</BeginOffset><EndOffset>3731</EndOffset></Span></Conn>
    <Arg1><Span><Text>en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3732</BeginOffset><EndOffset>3772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bir parçasının Ay'a gitmesi</Text><BeginOffset>3693</BeginOffset><EndOffset>3726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3774</BeginOffset><EndOffset>3779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bir parçasının Ay'a gitmesi için en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3693</BeginOffset><EndOffset>3772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu arada hiç beklemediğimiz bir yerden telefonlar almaya başladık</Text><BeginOffset>3780</BeginOffset><EndOffset>3845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>bu arada</Text><BeginOffset>3780</BeginOffset><EndOffset>3788</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bir parçasının Ay'a gitmesi için en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3693</BeginOffset><EndOffset>3772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak bu arada hiç beklemediğimiz bir yerden telefonlar almaya başladık</Text><BeginOffset>3774</BeginOffset><EndOffset>3845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bu arada hiç beklemediğimiz bir yerden telefonlar almaya başladık</Text><BeginOffset>3774</BeginOffset><EndOffset>3845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çöllerdeki güneş santralleri, toz yüzünden üretimlerinin beşte birini kaybediyor ve panellerini dünyanın en kurak yerlerinde içme suyuyla yıkıyorlar</Text><BeginOffset>3847</BeginOffset><EndOffset>3995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3928</BeginOffset><EndOffset>3930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çöllerdeki güneş santralleri, toz yüzünden üretimlerinin beşte birini kaybediyor</Text><BeginOffset>3847</BeginOffset><EndOffset>3927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>panellerini dünyanın en kurak yerlerinde içme suyuyla yıkıyorlar</Text><BeginOffset>3931</BeginOffset><EndOffset>3995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çöllerdeki güneş santralleri, toz yüzünden üretimlerinin beşte birini kaybediyor ve panellerini dünyanın en kurak yerlerinde içme suyuyla yıkıyorlar</Text><BeginOffset>3847</BeginOffset><EndOffset>3995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen bahar bunlardan birinde iki yüz paneli bizim ipliklerimizle kapladık</Text><BeginOffset>3997</BeginOffset><EndOffset>4071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>4073</BeginOffset><EndOffset>4088</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen bahar bunlardan birinde iki yüz paneli bizim ipliklerimizle kapladık</Text><BeginOffset>3997</BeginOffset><EndOffset>4071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir kova su kullanılmadı</Text><BeginOffset>4089</BeginOffset><EndOffset>4117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri tek bir kova su kullanılmadı</Text><BeginOffset>4073</BeginOffset><EndOffset>4117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben çocukken astronot olmak istiyordum ve annem bana önce odamı temizlemeyi öğrenmem gerektiğini söylerdi</Text><BeginOffset>4119</BeginOffset><EndOffset>4224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çocukken</Text><BeginOffset>4123</BeginOffset><EndOffset>4131</EndOffset></Span></Conn>
    <Arg1><Span><Text>astronot olmak istiyordum</Text><BeginOffset>4132</BeginOffset><EndOffset>4157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocukken</Text><BeginOffset>4123</BeginOffset><EndOffset>4131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4158</BeginOffset><EndOffset>4160</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben çocukken astronot olmak istiyordum</Text><BeginOffset>4119</BeginOffset><EndOffset>4157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem bana önce odamı temizlemeyi öğrenmem gerektiğini söylerdi</Text><BeginOffset>4161</BeginOffset><EndOffset>4224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve annem bana önce odamı temizlemeyi öğrenmem gerektiğini söylerdi</Text><BeginOffset>4158</BeginOffset><EndOffset>4224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne, eğer bunu izliyorsan, üzerinde çalışıyorum</Text><BeginOffset>4226</BeginOffset><EndOffset>4274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>izliyorsan</Text><BeginOffset>4242</BeginOffset><EndOffset>4252</EndOffset></Span></Conn>
    <Arg1><Span><Text>üzerinde çalışıyorum</Text><BeginOffset>4254</BeginOffset><EndOffset>4274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne, eğer bunu izliyorsan</Text><BeginOffset>4226</BeginOffset><EndOffset>4252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Anne, eğer bunu izliyorsan, üzerinde çalışıyorum</Text><BeginOffset>4226</BeginOffset><EndOffset>4274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4276</BeginOffset><EndOffset>4287</EndOffset></Span></Arg2>
  </Relation>
</Document>
