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
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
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
    <Arg2><Span><Text>Güneşin morötesi ışığı bu tanelerden elektron kopararak</Text><BeginOffset>1107</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Ay'a giden ilk giysiler, yalnızca üç günlük kullanımdan sonra, yıllarca bir madende giyilmiş</Text><BeginOffset>1431</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>panel güneşi yansıtmak</Text><BeginOffset>1837</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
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
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun sonucunda piller pişer ve milyarlarca dolarlık aracınız, bir toz bezinin çözebileceği bir sorun yüzünden ölür</Text><BeginOffset>1882</BeginOffset><EndOffset>1997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibim altı yıl boyunca insanlığın bildiği her temizlik yöntemini bir vakum odasının içinde denedi</Text><BeginOffset>1999</BeginOffset><EndOffset>2097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ekibim altı yıl boyunca insanlığın bildiği her temizlik yöntemini bir vakum odasının içinde denedi</Text><BeginOffset>1999</BeginOffset><EndOffset>2097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapışkan rulolar, mıknatıslar, basınçlı gaz ve nilüfer yaprağından ilham alan çok pahalı bir kaplama kullandık</Text><BeginOffset>2099</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Yapışkan rulolar, mıknatıslar, basınçlı gaz ve nilüfer yaprağından ilham alan çok pahalı bir kaplama kullandık</Text><BeginOffset>2099</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ara bir stajyeri kedi tüyü fırçaları hakkında kırk sayfalık bir rapor yazmakla görevlendirdim</Text><BeginOffset>2211</BeginOffset><EndOffset>2308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ekibim altı yıl boyunca insanlığın bildiği her temizlik yöntemini bir vakum odasının içinde denedi. Yapışkan rulolar, mıknatıslar, basınçlı gaz ve nilüfer yaprağından ilham alan çok pahalı bir kaplama kullandık. Bir ara bir stajyeri kedi tüyü fırçaları hakkında kırk sayfalık bir rapor yazmakla görevlendirdim</Text><BeginOffset>1999</BeginOffset><EndOffset>2308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi ilk gün harika çalışıyordu ve hepsi onuncu gün mahvolmuş oluyordu</Text><BeginOffset>2323</BeginOffset><EndOffset>2394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2356</BeginOffset><EndOffset>2358</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi ilk gün harika çalışıyordu</Text><BeginOffset>2323</BeginOffset><EndOffset>2355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi onuncu gün mahvolmuş oluyordu</Text><BeginOffset>2359</BeginOffset><EndOffset>2394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2396</BeginOffset><EndOffset>2401</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve hepsi onuncu gün mahvolmuş oluyordu</Text><BeginOffset>2356</BeginOffset><EndOffset>2394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu toza dokunan her şey eninde sonunda kaybediyor</Text><BeginOffset>2402</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte o zaman</Text><BeginOffset>2453</BeginOffset><EndOffset>2465</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi ilk gün harika çalışıyordu ve hepsi onuncu gün mahvolmuş oluyordu. Çünkü bu toza dokunan her şey eninde sonunda kaybediyor</Text><BeginOffset>2323</BeginOffset><EndOffset>2451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanlış soruyu sorduğumuzu anladık</Text><BeginOffset>2466</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte o zaman yanlış soruyu sorduğumuzu anladık</Text><BeginOffset>2453</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hiç dokunmadan onu nasıl hareket ettirebilirdik</Text><BeginOffset>2501</BeginOffset><EndOffset>2552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dokunmadan</Text><BeginOffset>2509</BeginOffset><EndOffset>2519</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu nasıl hareket ettirebilirdik</Text><BeginOffset>2520</BeginOffset><EndOffset>2552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hiç dokunmadan</Text><BeginOffset>2501</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2524</BeginOffset><EndOffset>2529</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun en sinir bozucu özelliğini, elektrik yükünü, ona karşı kullanabilirdik</Text><BeginOffset>2554</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hiç dokunmadan onu nasıl hareket ettirebilirdik</Text><BeginOffset>2501</BeginOffset><EndOffset>2552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun en sinir bozucu özelliğini, elektrik yükünü, ona karşı kullanabilirdik</Text><BeginOffset>2554</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu videoda gördüğünüz kumaşın içine, saç telinden daha ince, birbirine paralel iletken iplikler dokunmuş durumda</Text><BeginOffset>2631</BeginOffset><EndOffset>2743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu videoda gördüğünüz kumaşın içine, saç telinden daha ince, birbirine paralel iletken iplikler dokunmuş durumda</Text><BeginOffset>2631</BeginOffset><EndOffset>2743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bu ipliklere sırayla, birbiri ardına voltaj veriyoruz ve böylece yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>2745</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2803</BeginOffset><EndOffset>2805</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bu ipliklere sırayla, birbiri ardına voltaj veriyoruz</Text><BeginOffset>2745</BeginOffset><EndOffset>2802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylece yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>2806</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>2806</BeginOffset><EndOffset>2813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bu ipliklere sırayla, birbiri ardına voltaj veriyoruz</Text><BeginOffset>2745</BeginOffset><EndOffset>2802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>2803</BeginOffset><EndOffset>2805</EndOffset></Span><Span><Text>yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>2814</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve böylece yüzey boyunca ilerleyen görünmez bir dalga yaratıyoruz</Text><BeginOffset>2803</BeginOffset><EndOffset>2868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stadyumda seyircilerin ellerinin üzerinde taşınan bir plaj topunu düşünün</Text><BeginOffset>2870</BeginOffset><EndOffset>2943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Stadyumda seyircilerin ellerinin üzerinde taşınan bir plaj topunu düşünün</Text><BeginOffset>2870</BeginOffset><EndOffset>2943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda kumaş tamamen kirli</Text><BeginOffset>2945</BeginOffset><EndOffset>2972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2974</BeginOffset><EndOffset>2976</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anda kumaş tamamen kirli</Text><BeginOffset>2945</BeginOffset><EndOffset>2972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meslektaşım düğmeye basıyor</Text><BeginOffset>2977</BeginOffset><EndOffset>3004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve meslektaşım düğmeye basıyor</Text><BeginOffset>2974</BeginOffset><EndOffset>3004</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu belki bin kez izledim ve hâlâ her seferinde tüylerim ürperiyor</Text><BeginOffset>3017</BeginOffset><EndOffset>3084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3044</BeginOffset><EndOffset>3046</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu belki bin kez izledim</Text><BeginOffset>3017</BeginOffset><EndOffset>3043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ her seferinde tüylerim ürperiyor</Text><BeginOffset>3047</BeginOffset><EndOffset>3084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu belki bin kez izledim ve hâlâ her seferinde tüylerim ürperiyor</Text><BeginOffset>3017</BeginOffset><EndOffset>3084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tozun yüzde doksan altısı iki saniye içinde gidiyor, hem de bir gece lambasından daha az enerjiyle</Text><BeginOffset>3086</BeginOffset><EndOffset>3184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3139</BeginOffset><EndOffset>3145</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tozun yüzde doksan altısı iki saniye içinde gidiyor</Text><BeginOffset>3086</BeginOffset><EndOffset>3137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gece lambasından daha az enerjiyle</Text><BeginOffset>3146</BeginOffset><EndOffset>3184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3186</BeginOffset><EndOffset>3188</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tozun yüzde doksan altısı iki saniye içinde gidiyor, hem de bir gece lambasından daha az enerjiyle</Text><BeginOffset>3086</BeginOffset><EndOffset>3184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kumaş on bin kez büküldükten sonra bile çalışmaya devam ediyor</Text><BeginOffset>3189</BeginOffset><EndOffset>3251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>3218</BeginOffset><EndOffset>3228</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalışmaya devam ediyor</Text><BeginOffset>3229</BeginOffset><EndOffset>3251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve kumaş on bin kez büküldükten</Text><BeginOffset>3186</BeginOffset><EndOffset>3217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve kumaş on bin kez büküldükten sonra bile çalışmaya devam ediyor</Text><BeginOffset>3186</BeginOffset><EndOffset>3251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bir parçasının Ay'a gitmesi için en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3253</BeginOffset><EndOffset>3332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3287</BeginOffset><EndOffset>3291</EndOffset></Span></Conn>
    <Arg1><Span><Text>en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3292</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bir parçasının Ay'a gitmesi</Text><BeginOffset>3253</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3334</BeginOffset><EndOffset>3339</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bir parçasının Ay'a gitmesi için en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3253</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu arada hiç beklemediğimiz bir yerden telefonlar almaya başladık</Text><BeginOffset>3340</BeginOffset><EndOffset>3405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>bu arada</Text><BeginOffset>3340</BeginOffset><EndOffset>3348</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bir parçasının Ay'a gitmesi için en az dört yıl daha beklememiz gerekecek</Text><BeginOffset>3253</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak bu arada hiç beklemediğimiz bir yerden telefonlar almaya başladık</Text><BeginOffset>3334</BeginOffset><EndOffset>3405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bu arada hiç beklemediğimiz bir yerden telefonlar almaya başladık</Text><BeginOffset>3334</BeginOffset><EndOffset>3405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çöllerdeki güneş santralleri, toz yüzünden üretimlerinin beşte birini kaybediyor ve panellerini dünyanın en kurak yerlerinde içme suyuyla yıkıyorlar</Text><BeginOffset>3407</BeginOffset><EndOffset>3555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3488</BeginOffset><EndOffset>3490</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çöllerdeki güneş santralleri, toz yüzünden üretimlerinin beşte birini kaybediyor</Text><BeginOffset>3407</BeginOffset><EndOffset>3487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>panellerini dünyanın en kurak yerlerinde içme suyuyla yıkıyorlar</Text><BeginOffset>3491</BeginOffset><EndOffset>3555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çöllerdeki güneş santralleri, toz yüzünden üretimlerinin beşte birini kaybediyor ve panellerini dünyanın en kurak yerlerinde içme suyuyla yıkıyorlar</Text><BeginOffset>3407</BeginOffset><EndOffset>3555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen bahar bunlardan birinde iki yüz paneli bizim ipliklerimizle kapladık</Text><BeginOffset>3557</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>3633</BeginOffset><EndOffset>3648</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen bahar bunlardan birinde iki yüz paneli bizim ipliklerimizle kapladık</Text><BeginOffset>3557</BeginOffset><EndOffset>3631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir kova su kullanılmadı</Text><BeginOffset>3649</BeginOffset><EndOffset>3677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri tek bir kova su kullanılmadı</Text><BeginOffset>3633</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben çocukken astronot olmak istiyordum ve annem bana önce odamı temizlemeyi öğrenmem gerektiğini söylerdi</Text><BeginOffset>3679</BeginOffset><EndOffset>3784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çocukken</Text><BeginOffset>3683</BeginOffset><EndOffset>3691</EndOffset></Span></Conn>
    <Arg1><Span><Text>astronot olmak istiyordum</Text><BeginOffset>3692</BeginOffset><EndOffset>3717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben çocukken</Text><BeginOffset>3679</BeginOffset><EndOffset>3691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3718</BeginOffset><EndOffset>3720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben çocukken astronot olmak istiyordum</Text><BeginOffset>3679</BeginOffset><EndOffset>3717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem bana önce odamı temizlemeyi öğrenmem gerektiğini söylerdi</Text><BeginOffset>3721</BeginOffset><EndOffset>3784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve annem bana önce odamı temizlemeyi öğrenmem gerektiğini söylerdi</Text><BeginOffset>3718</BeginOffset><EndOffset>3784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne, eğer bunu izliyorsan, üzerinde çalışıyorum</Text><BeginOffset>3786</BeginOffset><EndOffset>3834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>izliyorsan</Text><BeginOffset>3802</BeginOffset><EndOffset>3812</EndOffset></Span></Conn>
    <Arg1><Span><Text>üzerinde çalışıyorum</Text><BeginOffset>3814</BeginOffset><EndOffset>3834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne, eğer bunu izliyorsan</Text><BeginOffset>3786</BeginOffset><EndOffset>3812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Anne, eğer bunu izliyorsan, üzerinde çalışıyorum</Text><BeginOffset>3786</BeginOffset><EndOffset>3834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3836</BeginOffset><EndOffset>3847</EndOffset></Span></Arg2>
  </Relation>
</Document>
