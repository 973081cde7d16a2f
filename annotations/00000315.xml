<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>70</BeginOffset><EndOffset>72</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sabah hepiniz buraya saat dokuzda geldiniz</Text><BeginOffset>24</BeginOffset><EndOffset>69</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiriniz “Kimin dokuzu?” diye sormadı</Text><BeginOffset>73</BeginOffset><EndOffset>112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu sabah hepiniz buraya saat dokuzda geldiniz ve hiçbiriniz “Kimin dokuzu?” diye sormadı</Text><BeginOffset>24</BeginOffset><EndOffset>112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun ne kadar olağanüstü bir şey olduğunu size göstermek istiyorum</Text><BeginOffset>114</BeginOffset><EndOffset>181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun ne kadar olağanüstü bir şey olduğunu size göstermek istiyorum</Text><BeginOffset>114</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir teknoloji tarihçisiyim</Text><BeginOffset>183</BeginOffset><EndOffset>213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>215</BeginOffset><EndOffset>224</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir teknoloji tarihçisiyim</Text><BeginOffset>183</BeginOffset><EndOffset>213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fark edemeyeceğimiz kadar başarılı olmuş icatlarla ilgileniyorum</Text><BeginOffset>226</BeginOffset><EndOffset>290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>246</BeginOffset><EndOffset>251</EndOffset></Span></Conn>
    <Arg1><Span><Text>başarılı olmuş icatlarla ilgileniyorum</Text><BeginOffset>252</BeginOffset><EndOffset>290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özellikle, fark edemeyeceğimiz</Text><BeginOffset>215</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>292</BeginOffset><EndOffset>294</EndOffset></Span></Conn>
    <Arg1><Span><Text>Özellikle, fark edemeyeceğimiz kadar başarılı olmuş icatlarla ilgileniyorum</Text><BeginOffset>215</BeginOffset><EndOffset>290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların içinde en sevdiğim, ne bir dişlisi olan ne de elle tutulabilen bir icat: ortak saat</Text><BeginOffset>295</BeginOffset><EndOffset>387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>324</BeginOffset><EndOffset>326</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>344</BeginOffset><EndOffset>349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bunların içinde en sevdiğim</Text><BeginOffset>292</BeginOffset><EndOffset>322</EndOffset></Span><Span><Text>bir dişlisi olan</Text><BeginOffset>327</BeginOffset><EndOffset>343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elle tutulabilen bir icat: ortak saat</Text><BeginOffset>350</BeginOffset><EndOffset>387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bunların içinde en sevdiğim, ne bir dişlisi olan ne de elle tutulabilen bir icat: ortak saat</Text><BeginOffset>292</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yüz yıl önce her kasabanın kendi zamanı vardı</Text><BeginOffset>389</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki yüz yıl önce her kasabanın kendi zamanı vardı</Text><BeginOffset>389</BeginOffset><EndOffset>438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş tam tepeye geldiğinde öğlen olurdu ve kilisenin saati buna göre ayarlanırdı</Text><BeginOffset>440</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>457</BeginOffset><EndOffset>467</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğlen olurdu</Text><BeginOffset>468</BeginOffset><EndOffset>480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş tam tepeye geldiğinde</Text><BeginOffset>440</BeginOffset><EndOffset>467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>481</BeginOffset><EndOffset>483</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güneş tam tepeye geldiğinde öğlen olurdu</Text><BeginOffset>440</BeginOffset><EndOffset>480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kilisenin saati buna göre ayarlanırdı</Text><BeginOffset>484</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Güneş tam tepeye geldiğinde öğlen olurdu ve kilisenin saati buna göre ayarlanırdı</Text><BeginOffset>440</BeginOffset><EndOffset>521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya döndüğü için batıdaki komşunuzun öğleni sizinkinden birkaç dakika sonra gelirdi</Text><BeginOffset>523</BeginOffset><EndOffset>608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>537</BeginOffset><EndOffset>541</EndOffset></Span></Conn>
    <Arg1><Span><Text>batıdaki komşunuzun öğleni sizinkinden birkaç dakika sonra gelirdi</Text><BeginOffset>542</BeginOffset><EndOffset>608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya döndüğü</Text><BeginOffset>523</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>610</BeginOffset><EndOffset>613</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünya döndüğü için batıdaki komşunuzun öğleni sizinkinden birkaç dakika sonra gelirdi</Text><BeginOffset>523</BeginOffset><EndOffset>608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kimseyi rahatsız etmiyordu</Text><BeginOffset>614</BeginOffset><EndOffset>643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Sonuçta</Text><BeginOffset>645</BeginOffset><EndOffset>652</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bu kimseyi rahatsız etmiyordu</Text><BeginOffset>610</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oraya atla gitmeniz bütün gününüzü alıyordu</Text><BeginOffset>653</BeginOffset><EndOffset>696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>698</BeginOffset><EndOffset>703</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yüz yıl önce her kasabanın kendi zamanı vardı. Güneş tam tepeye geldiğinde öğlen olurdu ve kilisenin saati buna göre ayarlanırdı. Dünya döndüğü için batıdaki komşunuzun öğleni sizinkinden birkaç dakika sonra gelirdi. Ama bu kimseyi rahatsız etmiyordu. Sonuçta oraya atla gitmeniz bütün gününüzü alıyordu</Text><BeginOffset>389</BeginOffset><EndOffset>696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>demiryolu geldi</Text><BeginOffset>704</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Sonra demiryolu geldi</Text><BeginOffset>698</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar tarihte ilk kez, aradaki farkı hissedecek kadar hızlı yolculuk ediyordu</Text><BeginOffset>721</BeginOffset><EndOffset>801</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>772</BeginOffset><EndOffset>777</EndOffset></Span></Conn>
    <Arg1><Span><Text>hızlı yolculuk ediyordu</Text><BeginOffset>778</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tarihte ilk kez, aradaki farkı hissedecek</Text><BeginOffset>730</BeginOffset><EndOffset>771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>İnsanlar tarihte ilk kez, aradaki farkı hissedecek kadar hızlı yolculuk ediyordu</Text><BeginOffset>721</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şirket kendi merkezinin saatini kullanıyordu</Text><BeginOffset>803</BeginOffset><EndOffset>851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>853</BeginOffset><EndOffset>864</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şirket kendi merkezinin saatini kullanıyordu</Text><BeginOffset>803</BeginOffset><EndOffset>851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük bir istasyonun duvarında birbirini tutmayan üç dört saat görebilirdiniz</Text><BeginOffset>865</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Her şirket kendi merkezinin saatini kullanıyordu, dolayısıyla büyük bir istasyonun duvarında birbirini tutmayan üç dört saat görebilirdiniz</Text><BeginOffset>803</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şanslıysanız yalnızca treninizi kaçırırdınız. Değilseniz, karşıdan gelen trenle aynı rayda buluşurdunuz</Text><BeginOffset>944</BeginOffset><EndOffset>1047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Şanslıysanız</Text><BeginOffset>944</BeginOffset><EndOffset>956</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnızca treninizi kaçırırdınız</Text><BeginOffset>957</BeginOffset><EndOffset>988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şanslıysanız</Text><BeginOffset>944</BeginOffset><EndOffset>956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şanslıysanız yalnızca treninizi kaçırırdınız</Text><BeginOffset>944</BeginOffset><EndOffset>988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değilseniz, karşıdan gelen trenle aynı rayda buluşurdunuz</Text><BeginOffset>990</BeginOffset><EndOffset>1047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>Değilseniz</Text><BeginOffset>990</BeginOffset><EndOffset>1000</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşıdan gelen trenle aynı rayda buluşurdunuz</Text><BeginOffset>1002</BeginOffset><EndOffset>1047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Değilseniz</Text><BeginOffset>990</BeginOffset><EndOffset>1000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Değilseniz, karşıdan gelen trenle aynı rayda buluşurdunuz</Text><BeginOffset>990</BeginOffset><EndOffset>1047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ders kitapları hikâyenin geri kalanını tek bir cümleyle anlatır</Text><BeginOffset>1049</BeginOffset><EndOffset>1112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ders kitapları hikâyenin geri kalanını tek bir cümleyle anlatır</Text><BeginOffset>1049</BeginOffset><EndOffset>1112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirketler toplandı, haritayı dilimlere ayırdı ve herkes saatini düzeltti</Text><BeginOffset>1114</BeginOffset><EndOffset>1186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şirketler toplandı</Text><BeginOffset>1114</BeginOffset><EndOffset>1132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haritayı dilimlere ayırdı</Text><BeginOffset>1134</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1160</BeginOffset><EndOffset>1162</EndOffset></Span></Conn>
    <Arg1><Span><Text>haritayı dilimlere ayırdı</Text><BeginOffset>1134</BeginOffset><EndOffset>1159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes saatini düzeltti</Text><BeginOffset>1163</BeginOffset><EndOffset>1186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1192</BeginOffset><EndOffset>1194</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ders kitapları hikâyenin geri kalanını tek bir cümleyle anlatır. Şirketler toplandı, haritayı dilimlere ayırdı ve herkes saatini düzeltti</Text><BeginOffset>1049</BeginOffset><EndOffset>1186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1188</BeginOffset><EndOffset>1191</EndOffset></Span><Span><Text>yıllarca öğrencilerime böyle anlattım</Text><BeginOffset>1195</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1234</BeginOffset><EndOffset>1239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de yıllarca öğrencilerime böyle anlattım</Text><BeginOffset>1188</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yaz, küçük bir göl kasabasının belediye tutanaklarını okurken bambaşka bir hikâyeyle karşılaştım</Text><BeginOffset>1240</BeginOffset><EndOffset>1340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>okurken</Text><BeginOffset>1298</BeginOffset><EndOffset>1305</EndOffset></Span></Conn>
    <Arg1><Span><Text>bambaşka bir hikâyeyle karşılaştım</Text><BeginOffset>1306</BeginOffset><EndOffset>1340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak bir yaz, küçük bir göl kasabasının belediye tutanaklarını okurken</Text><BeginOffset>1234</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bambaşka bir hikâyeyle karşılaştım</Text><BeginOffset>1306</BeginOffset><EndOffset>1340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kasaba yeni saati kabul etmeyi tam on dokuz yıl reddetmişti</Text><BeginOffset>1342</BeginOffset><EndOffset>1404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu kasaba yeni saati kabul etmeyi tam on dokuz yıl reddetmişti</Text><BeginOffset>1342</BeginOffset><EndOffset>1404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aradaki fark yirmi sekiz dakikaydı</Text><BeginOffset>1406</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu kasaba yeni saati kabul etmeyi tam on dokuz yıl reddetmişti. Aradaki fark yirmi sekiz dakikaydı</Text><BeginOffset>1342</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstasyon ve banka demiryolu saatine geçmiş, okul ve mahkeme ise güneşe sadık kalmıştı</Text><BeginOffset>1442</BeginOffset><EndOffset>1527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1502</BeginOffset><EndOffset>1505</EndOffset></Span></Conn>
    <Arg1><Span><Text>İstasyon ve banka demiryolu saatine geçmiş</Text><BeginOffset>1442</BeginOffset><EndOffset>1484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okul ve mahkeme</Text><BeginOffset>1486</BeginOffset><EndOffset>1501</EndOffset></Span><Span><Text>güneşe sadık kalmıştı</Text><BeginOffset>1506</BeginOffset><EndOffset>1527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İstasyon ve banka demiryolu saatine geçmiş, okul ve mahkeme ise güneşe sadık kalmıştı</Text><BeginOffset>1442</BeginOffset><EndOffset>1527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meyhaneci, tahmin edebileceğiniz gibi, açarken birini, kapatırken ötekini kullanıyordu</Text><BeginOffset>1529</BeginOffset><EndOffset>1615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>açarken</Text><BeginOffset>1568</BeginOffset><EndOffset>1575</EndOffset></Span></Conn>
    <Arg1><Span><Text>birini</Text><BeginOffset>1576</BeginOffset><EndOffset>1582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahmin edebileceğiniz gibi, açarken</Text><BeginOffset>1540</BeginOffset><EndOffset>1575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kapatırken</Text><BeginOffset>1584</BeginOffset><EndOffset>1594</EndOffset></Span></Conn>
    <Arg1><Span><Text>ötekini kullanıyordu</Text><BeginOffset>1595</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapatırken</Text><BeginOffset>1584</BeginOffset><EndOffset>1594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İstasyon ve banka demiryolu saatine geçmiş, okul ve mahkeme ise güneşe sadık kalmıştı. Meyhaneci, tahmin edebileceğiniz gibi, açarken birini, kapatırken ötekini kullanıyordu</Text><BeginOffset>1442</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabanın saatçisi iki yelkovanlı cep saatleri satarak küçük bir servet kazandı</Text><BeginOffset>1617</BeginOffset><EndOffset>1696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>satarak</Text><BeginOffset>1664</BeginOffset><EndOffset>1671</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir servet kazandı</Text><BeginOffset>1672</BeginOffset><EndOffset>1696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yelkovanlı cep saatleri satarak</Text><BeginOffset>1636</BeginOffset><EndOffset>1671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kasabanın saatçisi iki yelkovanlı cep saatleri satarak küçük bir servet kazandı</Text><BeginOffset>1617</BeginOffset><EndOffset>1696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlara gülmek kolay</Text><BeginOffset>1698</BeginOffset><EndOffset>1723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu insanlara gülmek kolay</Text><BeginOffset>1698</BeginOffset><EndOffset>1723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neye direniyorlardı</Text><BeginOffset>1725</BeginOffset><EndOffset>1749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neye</Text><BeginOffset>1730</BeginOffset><EndOffset>1734</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mektuplarını okuduğunuzda bilime değil, kararın veriliş biçimine itiraz ettiklerini görüyorsunuz</Text><BeginOffset>1751</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neye direniyorlardı</Text><BeginOffset>1725</BeginOffset><EndOffset>1749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>okuduğunuzda</Text><BeginOffset>1764</BeginOffset><EndOffset>1776</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilime değil, kararın veriliş biçimine itiraz ettiklerini görüyorsunuz</Text><BeginOffset>1777</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mektuplarını okuduğunuzda</Text><BeginOffset>1751</BeginOffset><EndOffset>1776</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bilime değil, kararın veriliş biçimine itiraz ettiklerini görüyorsunuz</Text><BeginOffset>1777</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kimse onlara sormamıştı</Text><BeginOffset>1849</BeginOffset><EndOffset>1876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Hiç kimse onlara sormamıştı</Text><BeginOffset>1849</BeginOffset><EndOffset>1876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzak bir şehirdeki birkaç yönetici, çocuklarının ne zaman uyanacağına karar vermişti</Text><BeginOffset>1878</BeginOffset><EndOffset>1962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1964</BeginOffset><EndOffset>1971</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç kimse onlara sormamıştı. Uzak bir şehirdeki birkaç yönetici, çocuklarının ne zaman uyanacağına karar vermişti</Text><BeginOffset>1849</BeginOffset><EndOffset>1962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu işin kazananları ve kaybedenleri vardı</Text><BeginOffset>1972</BeginOffset><EndOffset>2013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2015</BeginOffset><EndOffset>2022</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üstelik bu işin kazananları ve kaybedenleri vardı</Text><BeginOffset>1964</BeginOffset><EndOffset>2013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kereste fabrikası düdüğünü yeni saate göre çalmaya başlayınca işçiler kış boyunca karanlıkta testere başına geçmek zorunda kaldı</Text><BeginOffset>2023</BeginOffset><EndOffset>2151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>2074</BeginOffset><EndOffset>2084</EndOffset></Span></Conn>
    <Arg1><Span><Text>işçiler kış boyunca karanlıkta testere başına geçmek zorunda kaldı</Text><BeginOffset>2085</BeginOffset><EndOffset>2151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin kereste fabrikası düdüğünü yeni saate göre çalmaya başlayınca</Text><BeginOffset>2015</BeginOffset><EndOffset>2084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>neden oldu</Text><BeginOffset>2207</BeginOffset><EndOffset>2217</EndOffset></Span></Conn>
    <Arg1><Span><Text>işçiler kış boyunca karanlıkta testere başına geçmek zorunda kaldı</Text><BeginOffset>2085</BeginOffset><EndOffset>2151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu durum ilk yıl kazaların belirgin biçimde artmasına neden oldu</Text><BeginOffset>2153</BeginOffset><EndOffset>2217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2219</BeginOffset><EndOffset>2223</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üstelik bu işin kazananları ve kaybedenleri vardı. Örneğin kereste fabrikası düdüğünü yeni saate göre çalmaya başlayınca işçiler kış boyunca karanlıkta testere başına geçmek zorunda kaldı. Bu durum ilk yıl kazaların belirgin biçimde artmasına neden oldu</Text><BeginOffset>1964</BeginOffset><EndOffset>2217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>inatçılık gibi görünen şey, aslında oldukça makul bir iş güvenliği talebiydi</Text><BeginOffset>2224</BeginOffset><EndOffset>2300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani inatçılık gibi görünen şey, aslında oldukça makul bir iş güvenliği talebiydi</Text><BeginOffset>2219</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tutanaklardaki en dokunaklı belge, kasabanın ebesine ait kısa bir dilekçe</Text><BeginOffset>2302</BeginOffset><EndOffset>2375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tutanaklardaki en dokunaklı belge, kasabanın ebesine ait kısa bir dilekçe</Text><BeginOffset>2302</BeginOffset><EndOffset>2375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yılın son gecesinde, iki saatin arasındaki o boşlukta bir kız bebek dünyaya gelmiş</Text><BeginOffset>2377</BeginOffset><EndOffset>2459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yılın son gecesinde, iki saatin arasındaki o boşlukta bir kız bebek dünyaya gelmiş</Text><BeginOffset>2377</BeginOffset><EndOffset>2459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstasyona göre yeni yılın ilk çocuğu, kiliseye göre eski yılın sonuncusu</Text><BeginOffset>2461</BeginOffset><EndOffset>2533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İstasyona göre yeni yılın ilk çocuğu, kiliseye göre eski yılın sonuncusu</Text><BeginOffset>2461</BeginOffset><EndOffset>2533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ebe, deftere hangi tarihi yazması gerektiğini soruyor</Text><BeginOffset>2535</BeginOffset><EndOffset>2588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ebe, deftere hangi tarihi yazması gerektiğini soruyor</Text><BeginOffset>2535</BeginOffset><EndOffset>2588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meclis konuyu üç kez görüşmüş ve bir karara varamamış</Text><BeginOffset>2590</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2620</BeginOffset><EndOffset>2622</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meclis konuyu üç kez görüşmüş</Text><BeginOffset>2590</BeginOffset><EndOffset>2619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir karara varamamış</Text><BeginOffset>2623</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meclis konuyu üç kez görüşmüş ve bir karara varamamış</Text><BeginOffset>2590</BeginOffset><EndOffset>2643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavga nasıl bitti dersiniz</Text><BeginOffset>2645</BeginOffset><EndOffset>2671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2651</BeginOffset><EndOffset>2656</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir yasayla ya da mahkeme kararıyla bitmedi. Bunun yerine, bir öğretmen herkesin gözünden kaçan bir şey önerdi</Text><BeginOffset>2673</BeginOffset><EndOffset>2783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavga nasıl bitti dersiniz</Text><BeginOffset>2645</BeginOffset><EndOffset>2671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2718</BeginOffset><EndOffset>2730</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir yasayla ya da mahkeme kararıyla bitmedi</Text><BeginOffset>2673</BeginOffset><EndOffset>2716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir öğretmen herkesin gözünden kaçan bir şey önerdi</Text><BeginOffset>2732</BeginOffset><EndOffset>2783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, bir öğretmen herkesin gözünden kaçan bir şey önerdi</Text><BeginOffset>2718</BeginOffset><EndOffset>2783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaba yeni saati kabul edecek, ama okul ve fabrika kışın yarım saat geç açılacaktı</Text><BeginOffset>2785</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2817</BeginOffset><EndOffset>2820</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kasaba yeni saati kabul edecek</Text><BeginOffset>2785</BeginOffset><EndOffset>2815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okul ve fabrika kışın yarım saat geç açılacaktı</Text><BeginOffset>2821</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2870</BeginOffset><EndOffset>2887</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kasaba yeni saati kabul edecek, ama okul ve fabrika kışın yarım saat geç açılacaktı</Text><BeginOffset>2785</BeginOffset><EndOffset>2868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadrandaki sayıyı demiryoluna verdiler ve sabahlarını kendilerine sakladılar</Text><BeginOffset>2889</BeginOffset><EndOffset>2965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2928</BeginOffset><EndOffset>2930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka bir deyişle, kadrandaki sayıyı demiryoluna verdiler</Text><BeginOffset>2870</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabahlarını kendilerine sakladılar</Text><BeginOffset>2931</BeginOffset><EndOffset>2965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, bir öğretmen herkesin gözünden kaçan bir şey önerdi. Kasaba yeni saati kabul edecek, ama okul ve fabrika kışın yarım saat geç açılacaktı. Başka bir deyişle, kadrandaki sayıyı demiryoluna verdiler ve sabahlarını kendilerine sakladılar</Text><BeginOffset>2718</BeginOffset><EndOffset>2965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öneri tek bir oturumda kabul edildi</Text><BeginOffset>2967</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Öneri tek bir oturumda kabul edildi</Text><BeginOffset>2967</BeginOffset><EndOffset>3002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi pazar zangoç kuleye çıkıp yelkovanı ileri iterken meydanda bando çalıyordu</Text><BeginOffset>3004</BeginOffset><EndOffset>3085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>3031</BeginOffset><EndOffset>3036</EndOffset></Span></Conn>
    <Arg1><Span><Text>yelkovanı ileri iterken</Text><BeginOffset>3037</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuleye çıkıp</Text><BeginOffset>3024</BeginOffset><EndOffset>3036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>iterken</Text><BeginOffset>3053</BeginOffset><EndOffset>3060</EndOffset></Span></Conn>
    <Arg1><Span><Text>meydanda bando çalıyordu</Text><BeginOffset>3061</BeginOffset><EndOffset>3085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi pazar zangoç kuleye çıkıp yelkovanı ileri iterken</Text><BeginOffset>3004</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ertesi pazar zangoç kuleye çıkıp yelkovanı ileri iterken meydanda bando çalıyordu</Text><BeginOffset>3004</BeginOffset><EndOffset>3085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlı bir çiftçi, ömründen çalınan yirmi sekiz dakika için belediyeye fatura gönderdi</Text><BeginOffset>3087</BeginOffset><EndOffset>3172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaşlı bir çiftçi, ömründen çalınan yirmi sekiz dakika için belediyeye fatura gönderdi</Text><BeginOffset>3087</BeginOffset><EndOffset>3172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O fatura hâlâ arşivde duruyor ve hâlâ ödenmedi</Text><BeginOffset>3174</BeginOffset><EndOffset>3220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3204</BeginOffset><EndOffset>3206</EndOffset></Span></Conn>
    <Arg1><Span><Text>O fatura hâlâ arşivde duruyor</Text><BeginOffset>3174</BeginOffset><EndOffset>3203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ ödenmedi</Text><BeginOffset>3207</BeginOffset><EndOffset>3220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O fatura hâlâ arşivde duruyor ve hâlâ ödenmedi</Text><BeginOffset>3174</BeginOffset><EndOffset>3220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hikâyeyi önemsiyorum</Text><BeginOffset>3222</BeginOffset><EndOffset>3245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3247</BeginOffset><EndOffset>3252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hikâyeyi önemsiyorum</Text><BeginOffset>3222</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda yine küçük odalarda büyük standartlar yazılıyor</Text><BeginOffset>3253</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>çünkü şu anda yine küçük odalarda büyük standartlar yazılıyor</Text><BeginOffset>3247</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birileri kimliğinizi nasıl kanıtlayacağınıza, hangi harflerin bir isimde bulunabileceğine ve bir makinenin hangi aksanları anlayacağına karar veriyor</Text><BeginOffset>3310</BeginOffset><EndOffset>3459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3400</BeginOffset><EndOffset>3402</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birileri kimliğinizi nasıl kanıtlayacağınıza, hangi harflerin bir isimde bulunabileceğine</Text><BeginOffset>3310</BeginOffset><EndOffset>3399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir makinenin hangi aksanları anlayacağına karar veriyor</Text><BeginOffset>3403</BeginOffset><EndOffset>3459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birileri kimliğinizi nasıl kanıtlayacağınıza, hangi harflerin bir isimde bulunabileceğine ve bir makinenin hangi aksanları anlayacağına karar veriyor</Text><BeginOffset>3310</BeginOffset><EndOffset>3459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kararlara ihtiyacımız var</Text><BeginOffset>3461</BeginOffset><EndOffset>3489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu kararlara ihtiyacımız var</Text><BeginOffset>3461</BeginOffset><EndOffset>3489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortak kurallar olmasaydı bu salonda buluşamazdık bile</Text><BeginOffset>3491</BeginOffset><EndOffset>3544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>olmasaydı</Text><BeginOffset>3506</BeginOffset><EndOffset>3515</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu salonda buluşamazdık bile</Text><BeginOffset>3516</BeginOffset><EndOffset>3544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortak kurallar olmasaydı</Text><BeginOffset>3491</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3546</BeginOffset><EndOffset>3551</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kararlara ihtiyacımız var. Ortak kurallar olmasaydı bu salonda buluşamazdık bile</Text><BeginOffset>3461</BeginOffset><EndOffset>3544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir standart yerleştikten sonra doğanın bir parçası gibi görünmeye başlar</Text><BeginOffset>3552</BeginOffset><EndOffset>3625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3578</BeginOffset><EndOffset>3583</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğanın bir parçası gibi görünmeye başlar</Text><BeginOffset>3584</BeginOffset><EndOffset>3625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerleştikten</Text><BeginOffset>3565</BeginOffset><EndOffset>3577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>doğanın bir parçası gibi görünmeye başlar</Text><BeginOffset>3584</BeginOffset><EndOffset>3625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu birilerinin seçtiğini ve başka türlü de seçebileceğini unuturuz</Text><BeginOffset>3627</BeginOffset><EndOffset>3694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3653</BeginOffset><EndOffset>3655</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu birilerinin seçtiğini</Text><BeginOffset>3627</BeginOffset><EndOffset>3652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka türlü de seçebileceğini unuturuz</Text><BeginOffset>3656</BeginOffset><EndOffset>3694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>3696</BeginOffset><EndOffset>3710</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat bir standart yerleştikten sonra doğanın bir parçası gibi görünmeye başlar. Onu birilerinin seçtiğini ve başka türlü de seçebileceğini unuturuz</Text><BeginOffset>3546</BeginOffset><EndOffset>3694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sorularımızı yarın değil, bugün sormamız gerekiyor</Text><BeginOffset>3711</BeginOffset><EndOffset>3761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden sorularımızı yarın değil, bugün sormamız gerekiyor</Text><BeginOffset>3696</BeginOffset><EndOffset>3761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın sabah alarmınız karanlıkta çaldığında o kasabayı hatırlayın</Text><BeginOffset>3763</BeginOffset><EndOffset>3828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>3796</BeginOffset><EndOffset>3806</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kasabayı hatırlayın</Text><BeginOffset>3807</BeginOffset><EndOffset>3828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın sabah alarmınız karanlıkta çaldığında</Text><BeginOffset>3763</BeginOffset><EndOffset>3806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yarın sabah alarmınız karanlıkta çaldığında o kasabayı hatırlayın</Text><BeginOffset>3763</BeginOffset><EndOffset>3828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki de tembel değilsiniz. Belki sadece, yüz kırk yıl önce yapılmış bir toplantıya çağrılmadınız</Text><BeginOffset>3830</BeginOffset><EndOffset>3927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Belki de tembel değilsiniz</Text><BeginOffset>3830</BeginOffset><EndOffset>3856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki sadece, yüz kırk yıl önce yapılmış bir toplantıya çağrılmadınız</Text><BeginOffset>3858</BeginOffset><EndOffset>3927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belki sadece, yüz kırk yıl önce yapılmış bir toplantıya çağrılmadınız</Text><BeginOffset>3858</BeginOffset><EndOffset>3927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3929</BeginOffset><EndOffset>3940</EndOffset></Span></Arg2>
  </Relation>
</Document>
