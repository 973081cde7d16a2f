<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>alırken</Text><BeginOffset>135</BeginOffset><EndOffset>142</EndOffset></Span></Conn>
    <Arg1><Span><Text>tutulmuş</Text><BeginOffset>143</BeginOffset><EndOffset>151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıradan bir salı sabahı yere düşen kalemini alırken</Text><BeginOffset>91</BeginOffset><EndOffset>142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Kırk dört yaşındaki muhasebeci Aylin Hanım'ın beli, sıradan bir salı sabahı yere düşen kalemini alırken tutulmuş</Text><BeginOffset>39</BeginOffset><EndOffset>151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kadar şiddetli bir ağrıymış ki iş arkadaşları onu sandalyesiyle birlikte asansöre taşımış</Text><BeginOffset>153</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>183</BeginOffset><EndOffset>185</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kadar şiddetli bir ağrıymış</Text><BeginOffset>153</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iş arkadaşları onu sandalyesiyle birlikte asansöre taşımış</Text><BeginOffset>186</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O kadar şiddetli bir ağrıymış ki iş arkadaşları onu sandalyesiyle birlikte asansöre taşımış</Text><BeginOffset>153</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayınvalidesinin öğüdüne uyup on gün boyunca yere serili bir kapının üzerinde yatmış</Text><BeginOffset>246</BeginOffset><EndOffset>330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>uyup</Text><BeginOffset>271</BeginOffset><EndOffset>275</EndOffset></Span></Conn>
    <Arg1><Span><Text>on gün boyunca yere serili bir kapının üzerinde yatmış</Text><BeginOffset>276</BeginOffset><EndOffset>330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayınvalidesinin öğüdüne uyup</Text><BeginOffset>246</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kayınvalidesinin öğüdüne uyup on gün boyunca yere serili bir kapının üzerinde yatmış</Text><BeginOffset>246</BeginOffset><EndOffset>330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On birinci gün kalktığında ilk günkünden daha kötü durumdaymış</Text><BeginOffset>332</BeginOffset><EndOffset>394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kalktığında</Text><BeginOffset>347</BeginOffset><EndOffset>358</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk günkünden daha kötü durumdaymış</Text><BeginOffset>359</BeginOffset><EndOffset>394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On birinci gün kalktığında</Text><BeginOffset>332</BeginOffset><EndOffset>358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırk dört yaşındaki muhasebeci Aylin Hanım'ın beli, sıradan bir salı sabahı yere düşen kalemini alırken tutulmuş. O kadar şiddetli bir ağrıymış ki iş arkadaşları onu sandalyesiyle birlikte asansöre taşımış. Kayınvalidesinin öğüdüne uyup on gün boyunca yere serili bir kapının üzerinde yatmış. On birinci gün kalktığında ilk günkünden daha kötü durumdaymış</Text><BeginOffset>39</BeginOffset><EndOffset>394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fizik tedavi polikliniklerinde bu hikâyenin bir benzeri her gün defalarca dinleniyor</Text><BeginOffset>396</BeginOffset><EndOffset>480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Fizik tedavi polikliniklerinde bu hikâyenin bir benzeri her gün defalarca dinleniyor</Text><BeginOffset>396</BeginOffset><EndOffset>480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her beş yetişkinden dördü hayatının bir döneminde bel ağrısı çekiyor ve çoğu aynı yanlışları yapıyor</Text><BeginOffset>482</BeginOffset><EndOffset>582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>551</BeginOffset><EndOffset>553</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her beş yetişkinden dördü hayatının bir döneminde bel ağrısı çekiyor</Text><BeginOffset>482</BeginOffset><EndOffset>550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu aynı yanlışları yapıyor</Text><BeginOffset>554</BeginOffset><EndOffset>582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>588</BeginOffset><EndOffset>590</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her beş yetişkinden dördü hayatının bir döneminde bel ağrısı çekiyor ve çoğu aynı yanlışları yapıyor</Text><BeginOffset>482</BeginOffset><EndOffset>582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>584</BeginOffset><EndOffset>587</EndOffset></Span><Span><Text>en yaygın inanışları uzmanlara sorduk</Text><BeginOffset>591</BeginOffset><EndOffset>628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz de en yaygın inanışları uzmanlara sorduk</Text><BeginOffset>584</BeginOffset><EndOffset>628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk inanış, ağrıyan belin dinlenmek istediği</Text><BeginOffset>630</BeginOffset><EndOffset>674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>698</BeginOffset><EndOffset>700</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk inanış, ağrıyan belin dinlenmek istediği</Text><BeginOffset>630</BeginOffset><EndOffset>674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir zamanlar hekimler</Text><BeginOffset>676</BeginOffset><EndOffset>697</EndOffset></Span><Span><Text>böyle düşünür, hastalarına haftalarca yatak istirahati verirdi</Text><BeginOffset>701</BeginOffset><EndOffset>763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir zamanlar hekimler de böyle düşünür</Text><BeginOffset>676</BeginOffset><EndOffset>714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalarına haftalarca yatak istirahati verirdi</Text><BeginOffset>716</BeginOffset><EndOffset>763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>765</BeginOffset><EndOffset>774</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir zamanlar hekimler de böyle düşünür, hastalarına haftalarca yatak istirahati verirdi</Text><BeginOffset>676</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gündelik hayatını sürdürenlerin yatanlardan daha çabuk iyileştiği anlaşıldı</Text><BeginOffset>776</BeginOffset><EndOffset>851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>853</BeginOffset><EndOffset>865</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraları, gündelik hayatını sürdürenlerin yatanlardan daha çabuk iyileştiği anlaşıldı</Text><BeginOffset>765</BeginOffset><EndOffset>851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oldukça basit: Omurgayı saran kaslar kullanılmayınca birkaç gün içinde zayıflamaya başlıyor</Text><BeginOffset>866</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kullanılmayınca</Text><BeginOffset>903</BeginOffset><EndOffset>918</EndOffset></Span></Conn>
    <Arg1><Span><Text>birkaç gün içinde zayıflamaya başlıyor</Text><BeginOffset>919</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kullanılmayınca</Text><BeginOffset>903</BeginOffset><EndOffset>918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Omurgayı saran kaslar kullanılmayınca birkaç gün içinde zayıflamaya başlıyor</Text><BeginOffset>881</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Omurların arasındaki disklerin de kendine ait doğru dürüst bir damar ağı yok</Text><BeginOffset>959</BeginOffset><EndOffset>1035</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Omurların arasındaki disklerin de kendine ait doğru dürüst bir damar ağı yok</Text><BeginOffset>959</BeginOffset><EndOffset>1035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yastıkçıklar tıpkı bir sünger gibi sıkışıp gevşeyerek besleniyor</Text><BeginOffset>1037</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sıkışıp</Text><BeginOffset>1075</BeginOffset><EndOffset>1082</EndOffset></Span></Conn>
    <Arg1><Span><Text>gevşeyerek</Text><BeginOffset>1083</BeginOffset><EndOffset>1093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tıpkı bir sünger gibi sıkışıp</Text><BeginOffset>1053</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gevşeyerek</Text><BeginOffset>1083</BeginOffset><EndOffset>1093</EndOffset></Span></Conn>
    <Arg1><Span><Text>besleniyor</Text><BeginOffset>1094</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tıpkı bir sünger gibi sıkışıp gevşeyerek</Text><BeginOffset>1053</BeginOffset><EndOffset>1093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1106</BeginOffset><EndOffset>1110</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yastıkçıklar tıpkı bir sünger gibi sıkışıp gevşeyerek besleniyor</Text><BeginOffset>1037</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz kımıldamadığınız zaman onlar aç kalıyor</Text><BeginOffset>1111</BeginOffset><EndOffset>1154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1132</BeginOffset><EndOffset>1137</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlar aç kalıyor</Text><BeginOffset>1138</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani siz kımıldamadığınız</Text><BeginOffset>1106</BeginOffset><EndOffset>1131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani siz kımıldamadığınız zaman onlar aç kalıyor</Text><BeginOffset>1106</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bir iki gün ağırdan alabilirsiniz, ama üçüncü gün koridorda da olsa yürümeye başlamalısınız</Text><BeginOffset>1156</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1195</BeginOffset><EndOffset>1198</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk bir iki gün ağırdan alabilirsiniz</Text><BeginOffset>1156</BeginOffset><EndOffset>1193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçüncü gün koridorda da olsa yürümeye başlamalısınız</Text><BeginOffset>1199</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk bir iki gün ağırdan alabilirsiniz, ama üçüncü gün koridorda da olsa yürümeye başlamalısınız</Text><BeginOffset>1156</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen MR çektirmek gerekmez mi</Text><BeginOffset>1253</BeginOffset><EndOffset>1283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>1281</BeginOffset><EndOffset>1283</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu durumda hayır</Text><BeginOffset>1285</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen MR çektirmek gerekmez mi</Text><BeginOffset>1253</BeginOffset><EndOffset>1283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Çoğu durumda hayır</Text><BeginOffset>1285</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şikâyeti olmayan orta yaşlı insanları sokaktan çevirip cihaza soksanız önemli bir bölümünde fıtık ya da aşınma bulursunuz</Text><BeginOffset>1305</BeginOffset><EndOffset>1433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çevirip</Text><BeginOffset>1359</BeginOffset><EndOffset>1366</EndOffset></Span></Conn>
    <Arg1><Span><Text>cihaza soksanız</Text><BeginOffset>1367</BeginOffset><EndOffset>1382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şikâyeti olmayan orta yaşlı insanları sokaktan çevirip</Text><BeginOffset>1305</BeginOffset><EndOffset>1366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>soksanız</Text><BeginOffset>1374</BeginOffset><EndOffset>1382</EndOffset></Span></Conn>
    <Arg1><Span><Text>önemli bir bölümünde fıtık ya da aşınma bulursunuz</Text><BeginOffset>1383</BeginOffset><EndOffset>1433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şikâyeti olmayan orta yaşlı insanları sokaktan çevirip cihaza soksanız</Text><BeginOffset>1305</BeginOffset><EndOffset>1382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şikâyeti olmayan orta yaşlı insanları sokaktan çevirip cihaza soksanız önemli bir bölümünde fıtık ya da aşınma bulursunuz</Text><BeginOffset>1305</BeginOffset><EndOffset>1433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saçımız nasıl ağarıyorsa omurgamız da öyle yaş alır</Text><BeginOffset>1435</BeginOffset><EndOffset>1486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1443</BeginOffset><EndOffset>1448</EndOffset></Span><Span><Text>ağarıyorsa</Text><BeginOffset>1449</BeginOffset><EndOffset>1459</EndOffset></Span></Conn>
    <Arg1><Span><Text>omurgamız da öyle yaş alır</Text><BeginOffset>1460</BeginOffset><EndOffset>1486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saçımız nasıl ağarıyorsa</Text><BeginOffset>1435</BeginOffset><EndOffset>1459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>1488</BeginOffset><EndOffset>1499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir şikâyeti olmayan orta yaşlı insanları sokaktan çevirip cihaza soksanız önemli bir bölümünde fıtık ya da aşınma bulursunuz. Saçımız nasıl ağarıyorsa omurgamız da öyle yaş alır</Text><BeginOffset>1305</BeginOffset><EndOffset>1486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>filmde görünen her kusur ağrının sorumlusu değildir</Text><BeginOffset>1500</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1553</BeginOffset><EndOffset>1560</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dolayısıyla filmde görünen her kusur ağrının sorumlusu değildir</Text><BeginOffset>1488</BeginOffset><EndOffset>1551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gereksiz görüntüleme zarar da verebilir</Text><BeginOffset>1561</BeginOffset><EndOffset>1600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üstelik gereksiz görüntüleme zarar da verebilir</Text><BeginOffset>1553</BeginOffset><EndOffset>1600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Raporundaki Latince sözcükleri okuyan hasta, belini camdan yapılmış sanıyor ve eğilmekten korkar hale geliyor</Text><BeginOffset>1602</BeginOffset><EndOffset>1711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1678</BeginOffset><EndOffset>1680</EndOffset></Span></Conn>
    <Arg1><Span><Text>Raporundaki Latince sözcükleri okuyan hasta, belini camdan yapılmış sanıyor</Text><BeginOffset>1602</BeginOffset><EndOffset>1677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğilmekten korkar hale geliyor</Text><BeginOffset>1681</BeginOffset><EndOffset>1711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Raporundaki Latince sözcükleri okuyan hasta, belini camdan yapılmış sanıyor ve eğilmekten korkar hale geliyor</Text><BeginOffset>1602</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korktukça kasılıyor, kasıldıkça ağrısı artıyor</Text><BeginOffset>1713</BeginOffset><EndOffset>1759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Korktukça</Text><BeginOffset>1713</BeginOffset><EndOffset>1722</EndOffset></Span></Conn>
    <Arg1><Span><Text>kasılıyor</Text><BeginOffset>1723</BeginOffset><EndOffset>1732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korktukça</Text><BeginOffset>1713</BeginOffset><EndOffset>1722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Korktukça kasılıyor</Text><BeginOffset>1713</BeginOffset><EndOffset>1732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasıldıkça ağrısı artıyor</Text><BeginOffset>1734</BeginOffset><EndOffset>1759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kasıldıkça</Text><BeginOffset>1734</BeginOffset><EndOffset>1744</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağrısı artıyor</Text><BeginOffset>1745</BeginOffset><EndOffset>1759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasıldıkça</Text><BeginOffset>1734</BeginOffset><EndOffset>1744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1761</BeginOffset><EndOffset>1765</EndOffset></Span></Conn>
    <Arg1><Span><Text>Raporundaki Latince sözcükleri okuyan hasta, belini camdan yapılmış sanıyor ve eğilmekten korkar hale geliyor. Korktukça kasılıyor, kasıldıkça ağrısı artıyor</Text><BeginOffset>1602</BeginOffset><EndOffset>1759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç haftada geçecek bir tutulma böyle yıllara yayılıyor</Text><BeginOffset>1766</BeginOffset><EndOffset>1824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Çoğu durumda hayır. Hiçbir şikâyeti olmayan orta yaşlı insanları sokaktan çevirip cihaza soksanız önemli bir bölümünde fıtık ya da aşınma bulursunuz. Saçımız nasıl ağarıyorsa omurgamız da öyle yaş alır. Dolayısıyla filmde görünen her kusur ağrının sorumlusu değildir. Üstelik gereksiz görüntüleme zarar da verebilir. Raporundaki Latince sözcükleri okuyan hasta, belini camdan yapılmış sanıyor ve eğilmekten korkar hale geliyor. Korktukça kasılıyor, kasıldıkça ağrısı artıyor. İşte birkaç haftada geçecek bir tutulma böyle yıllara yayılıyor</Text><BeginOffset>1285</BeginOffset><EndOffset>1824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elbette beklemeye gelmeyen durumlar da var</Text><BeginOffset>1826</BeginOffset><EndOffset>1868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1870</BeginOffset><EndOffset>1877</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elbette beklemeye gelmeyen durumlar da var</Text><BeginOffset>1826</BeginOffset><EndOffset>1868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayağınızda güç kaybı başladıysa veya idrarınızı tutmakta zorlanıyorsanız vakit geçirmeden acil servise gitmelisiniz</Text><BeginOffset>1878</BeginOffset><EndOffset>1993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>başladıysa</Text><BeginOffset>1899</BeginOffset><EndOffset>1909</EndOffset></Span></Conn>
    <Arg1><Span><Text>vakit geçirmeden acil servise gitmelisiniz</Text><BeginOffset>1951</BeginOffset><EndOffset>1993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin ayağınızda güç kaybı başladıysa</Text><BeginOffset>1870</BeginOffset><EndOffset>1909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1910</BeginOffset><EndOffset>1914</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin ayağınızda güç kaybı başladıysa</Text><BeginOffset>1870</BeginOffset><EndOffset>1909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>idrarınızı tutmakta zorlanıyorsanız</Text><BeginOffset>1915</BeginOffset><EndOffset>1950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>zorlanıyorsanız</Text><BeginOffset>1935</BeginOffset><EndOffset>1950</EndOffset></Span></Conn>
    <Arg1><Span><Text>vakit geçirmeden acil servise gitmelisiniz</Text><BeginOffset>1951</BeginOffset><EndOffset>1993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>veya idrarınızı tutmakta zorlanıyorsanız</Text><BeginOffset>1910</BeginOffset><EndOffset>1950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>geçirmeden</Text><BeginOffset>1957</BeginOffset><EndOffset>1967</EndOffset></Span></Conn>
    <Arg1><Span><Text>acil servise gitmelisiniz</Text><BeginOffset>1968</BeginOffset><EndOffset>1993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vakit geçirmeden</Text><BeginOffset>1951</BeginOffset><EndOffset>1967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Örneğin ayağınızda güç kaybı başladıysa veya idrarınızı tutmakta zorlanıyorsanız vakit geçirmeden acil servise gitmelisiniz</Text><BeginOffset>1870</BeginOffset><EndOffset>1993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu belirtiler sinirlerin ciddi biçimde sıkıştığını gösterebilir</Text><BeginOffset>1995</BeginOffset><EndOffset>2058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2145</BeginOffset><EndOffset>2147</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin ayağınızda güç kaybı başladıysa veya idrarınızı tutmakta zorlanıyorsanız vakit geçirmeden acil servise gitmelisiniz. Bu belirtiler sinirlerin ciddi biçimde sıkıştığını gösterebilir</Text><BeginOffset>1870</BeginOffset><EndOffset>2058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ateşle ve açıklanamayan kilo kaybıyla birlikte gelen, gece uykudan uyandıran ağrılar</Text><BeginOffset>2060</BeginOffset><EndOffset>2144</EndOffset></Span><Span><Text>mutlaka araştırılmalı</Text><BeginOffset>2148</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Neyse ki</Text><BeginOffset>2171</BeginOffset><EndOffset>2179</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elbette beklemeye gelmeyen durumlar da var. Örneğin ayağınızda güç kaybı başladıysa veya idrarınızı tutmakta zorlanıyorsanız vakit geçirmeden acil servise gitmelisiniz. Bu belirtiler sinirlerin ciddi biçimde sıkıştığını gösterebilir. Ateşle ve açıklanamayan kilo kaybıyla birlikte gelen, gece uykudan uyandıran ağrılar da mutlaka araştırılmalı</Text><BeginOffset>1826</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu tür vakalar bütün başvuruların çok küçük bir bölümünü oluşturuyor</Text><BeginOffset>2180</BeginOffset><EndOffset>2248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bir başka inanış</Text><BeginOffset>2250</BeginOffset><EndOffset>2266</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk inanış, ağrıyan belin dinlenmek istediği</Text><BeginOffset>630</BeginOffset><EndOffset>674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kusursuz bir oturma biçimi olduğu</Text><BeginOffset>2268</BeginOffset><EndOffset>2301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Neyse ki bu tür vakalar bütün başvuruların çok küçük bir bölümünü oluşturuyor</Text><BeginOffset>2171</BeginOffset><EndOffset>2248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir başka inanış, kusursuz bir oturma biçimi olduğu</Text><BeginOffset>2250</BeginOffset><EndOffset>2301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bir başka inanış, kusursuz bir oturma biçimi olduğu</Text><BeginOffset>2250</BeginOffset><EndOffset>2301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocukluğumuzdan beri dik durmamız söylenir</Text><BeginOffset>2303</BeginOffset><EndOffset>2345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çocukluğumuzdan beri dik durmamız söylenir</Text><BeginOffset>2303</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçi saatlerce kambur oturmak kimseye iyi gelmez</Text><BeginOffset>2347</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>2347</BeginOffset><EndOffset>2352</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat saatlerce asker gibi dimdik oturmak da gelmez</Text><BeginOffset>2398</BeginOffset><EndOffset>2449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saatlerce kambur oturmak kimseye iyi gelmez</Text><BeginOffset>2353</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2398</BeginOffset><EndOffset>2403</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçi saatlerce kambur oturmak kimseye iyi gelmez</Text><BeginOffset>2347</BeginOffset><EndOffset>2396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saatlerce asker gibi dimdik oturmak da gelmez</Text><BeginOffset>2404</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gerçi saatlerce kambur oturmak kimseye iyi gelmez. Fakat saatlerce asker gibi dimdik oturmak da gelmez</Text><BeginOffset>2347</BeginOffset><EndOffset>2449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beli yoran duruşun biçimi değil, süresidir</Text><BeginOffset>2451</BeginOffset><EndOffset>2493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Beli yoran duruşun biçimi değil, süresidir</Text><BeginOffset>2451</BeginOffset><EndOffset>2493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pahalı bir koltuğa servet ödemektense yarım saatte bir ayağa kalkmayı alışkanlık edinin</Text><BeginOffset>2495</BeginOffset><EndOffset>2582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>ödemektense</Text><BeginOffset>2521</BeginOffset><EndOffset>2532</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarım saatte bir ayağa kalkmayı alışkanlık edinin</Text><BeginOffset>2533</BeginOffset><EndOffset>2582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pahalı bir koltuğa servet ödemektense</Text><BeginOffset>2495</BeginOffset><EndOffset>2532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>yarım saatte bir ayağa kalkmayı alışkanlık edinin</Text><BeginOffset>2533</BeginOffset><EndOffset>2582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonla konuşurken dolaşın, suyunuzu küçük bardakla için</Text><BeginOffset>2584</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>konuşurken</Text><BeginOffset>2594</BeginOffset><EndOffset>2604</EndOffset></Span></Conn>
    <Arg1><Span><Text>dolaşın</Text><BeginOffset>2605</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonla konuşurken</Text><BeginOffset>2584</BeginOffset><EndOffset>2604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Telefonla konuşurken dolaşın</Text><BeginOffset>2584</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suyunuzu küçük bardakla için</Text><BeginOffset>2614</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>2644</BeginOffset><EndOffset>2651</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyunuzu küçük bardakla için</Text><BeginOffset>2614</BeginOffset><EndOffset>2642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfağa daha sık gitmek zorunda kalırsınız</Text><BeginOffset>2652</BeginOffset><EndOffset>2694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Böylece mutfağa daha sık gitmek zorunda kalırsınız</Text><BeginOffset>2644</BeginOffset><EndOffset>2694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korseye gelince, uzun süre takıldığında kasların işini üstlenerek onları tembelleştiriyor</Text><BeginOffset>2696</BeginOffset><EndOffset>2785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takıldığında</Text><BeginOffset>2723</BeginOffset><EndOffset>2735</EndOffset></Span></Conn>
    <Arg1><Span><Text>kasların işini üstlenerek onları tembelleştiriyor</Text><BeginOffset>2736</BeginOffset><EndOffset>2785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korseye gelince, uzun süre takıldığında</Text><BeginOffset>2696</BeginOffset><EndOffset>2735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>üstlenerek</Text><BeginOffset>2751</BeginOffset><EndOffset>2761</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları tembelleştiriyor</Text><BeginOffset>2762</BeginOffset><EndOffset>2785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasların işini üstlenerek</Text><BeginOffset>2736</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Korseye gelince, uzun süre takıldığında kasların işini üstlenerek onları tembelleştiriyor</Text><BeginOffset>2696</BeginOffset><EndOffset>2785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hangi spor en iyisi</Text><BeginOffset>2787</BeginOffset><EndOffset>2811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>hangi</Text><BeginOffset>2792</BeginOffset><EndOffset>2797</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüzmeyi, pilatesi ve tempolu yürüyüşü karşılaştıran çalışmalar aralarında kayda değer bir fark bulamıyor. En iyi egzersiz, üç hafta sonra bırakmayacağınız egzersiz</Text><BeginOffset>2813</BeginOffset><EndOffset>2976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hangi spor en iyisi</Text><BeginOffset>2787</BeginOffset><EndOffset>2811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Yüzmeyi, pilatesi ve tempolu yürüyüşü karşılaştıran çalışmalar aralarında kayda değer bir fark bulamıyor</Text><BeginOffset>2813</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyi egzersiz, üç hafta sonra bırakmayacağınız egzersiz</Text><BeginOffset>2919</BeginOffset><EndOffset>2976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>En iyi egzersiz, üç hafta sonra bırakmayacağınız egzersiz</Text><BeginOffset>2919</BeginOffset><EndOffset>2976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlarken biraz sızı duymanız bir yerinizi sakatladığınız anlamına gelmez</Text><BeginOffset>2978</BeginOffset><EndOffset>3051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Başlarken</Text><BeginOffset>2978</BeginOffset><EndOffset>2987</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz sızı duymanız bir yerinizi sakatladığınız anlamına gelmez</Text><BeginOffset>2988</BeginOffset><EndOffset>3051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlarken</Text><BeginOffset>2978</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Başlarken biraz sızı duymanız bir yerinizi sakatladığınız anlamına gelmez</Text><BeginOffset>2978</BeginOffset><EndOffset>3051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağrı ertesi sabaha kadar yatışıyorsa doğru dozdasınız</Text><BeginOffset>3053</BeginOffset><EndOffset>3106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yatışıyorsa</Text><BeginOffset>3078</BeginOffset><EndOffset>3089</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğru dozdasınız</Text><BeginOffset>3090</BeginOffset><EndOffset>3106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağrı ertesi sabaha kadar yatışıyorsa</Text><BeginOffset>3053</BeginOffset><EndOffset>3089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>En iyi egzersiz, üç hafta sonra bırakmayacağınız egzersiz. Başlarken biraz sızı duymanız bir yerinizi sakatladığınız anlamına gelmez. Ağrı ertesi sabaha kadar yatışıyorsa doğru dozdasınız</Text><BeginOffset>2919</BeginOffset><EndOffset>3106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uykunuzu ve ruh halinizi de ihmal etmeyin</Text><BeginOffset>3108</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>3151</BeginOffset><EndOffset>3155</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uykunuzu ve ruh halinizi de ihmal etmeyin</Text><BeginOffset>3108</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yorgun ve kaygılı bir beyin aynı uyarıyı çok daha şiddetli algılıyor</Text><BeginOffset>3156</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>zira yorgun ve kaygılı bir beyin aynı uyarıyı çok daha şiddetli algılıyor</Text><BeginOffset>3151</BeginOffset><EndOffset>3224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bel tutulmalarının iş yerindeki en gergin haftalara denk gelmesi rastlantı değil</Text><BeginOffset>3226</BeginOffset><EndOffset>3306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bel tutulmalarının iş yerindeki en gergin haftalara denk gelmesi rastlantı değil</Text><BeginOffset>3226</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aylin Hanım sonunda bir fizyoterapiste gitmiş ve günde on dakikalık yürüyüşlerle işe başlamış</Text><BeginOffset>3308</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3354</BeginOffset><EndOffset>3356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aylin Hanım sonunda bir fizyoterapiste gitmiş</Text><BeginOffset>3308</BeginOffset><EndOffset>3353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günde on dakikalık yürüyüşlerle işe başlamış</Text><BeginOffset>3357</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Altı hafta sonra</Text><BeginOffset>3403</BeginOffset><EndOffset>3419</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aylin Hanım sonunda bir fizyoterapiste gitmiş ve günde on dakikalık yürüyüşlerle işe başlamış</Text><BeginOffset>3308</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>masasına dönmüş</Text><BeginOffset>3420</BeginOffset><EndOffset>3435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O günden beri</Text><BeginOffset>3437</BeginOffset><EndOffset>3450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı hafta sonra masasına dönmüş</Text><BeginOffset>3403</BeginOffset><EndOffset>3435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüsten iki durak erken iniyor, haftada iki akşam da halk oyunları kursuna gidiyor</Text><BeginOffset>3451</BeginOffset><EndOffset>3535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3503</BeginOffset><EndOffset>3505</EndOffset></Span></Conn>
    <Arg1><Span><Text>O günden beri otobüsten iki durak erken iniyor</Text><BeginOffset>3437</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haftada iki akşam</Text><BeginOffset>3485</BeginOffset><EndOffset>3502</EndOffset></Span><Span><Text>halk oyunları kursuna gidiyor</Text><BeginOffset>3506</BeginOffset><EndOffset>3535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>O günden beri otobüsten iki durak erken iniyor, haftada iki akşam da halk oyunları kursuna gidiyor</Text><BeginOffset>3437</BeginOffset><EndOffset>3535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beli arada bir yine yokluyor ama artık onu korkutmuyor</Text><BeginOffset>3537</BeginOffset><EndOffset>3591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3566</BeginOffset><EndOffset>3569</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beli arada bir yine yokluyor</Text><BeginOffset>3537</BeginOffset><EndOffset>3565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık onu korkutmuyor</Text><BeginOffset>3570</BeginOffset><EndOffset>3591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beli arada bir yine yokluyor ama artık onu korkutmuyor</Text><BeginOffset>3537</BeginOffset><EndOffset>3591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzerinde yattığı kapıyı menteşelerine geri takmışlar</Text><BeginOffset>3593</BeginOffset><EndOffset>3645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üzerinde yattığı kapıyı menteşelerine geri takmışlar</Text><BeginOffset>3593</BeginOffset><EndOffset>3645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde uygulayabileceğiniz beş temel hareketi yan sayfadaki çizimlerde bulabilirsiniz</Text><BeginOffset>3647</BeginOffset><EndOffset>3730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evde uygulayabileceğiniz beş temel hareketi yan sayfadaki çizimlerde bulabilirsiniz</Text><BeginOffset>3647</BeginOffset><EndOffset>3730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri özel bir alet gerektirmiyor</Text><BeginOffset>3732</BeginOffset><EndOffset>3767</EndOffset></Span></Arg2>
  </Relation>
</Document>
