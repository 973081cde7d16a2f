<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>okuyarak</Text><BeginOffset>59</BeginOffset><EndOffset>67</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçinen bir insanım</Text><BeginOffset>68</BeginOffset><EndOffset>87</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölülerin eşya listelerini okuyarak</Text><BeginOffset>33</BeginOffset><EndOffset>67</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Efendim, ben ölülerin eşya listelerini okuyarak geçinen bir insanım</Text><BeginOffset>20</BeginOffset><EndOffset>87</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tereke defteri diyoruz bunlara</Text><BeginOffset>89</BeginOffset><EndOffset>119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tereke defteri diyoruz bunlara</Text><BeginOffset>89</BeginOffset><EndOffset>119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Osmanlı'da birisi vefat ettiği vakit mahkemeden bir kâtip eve gelir ve mirası paylaştırmak için ne var ne yoksa yazardı</Text><BeginOffset>121</BeginOffset><EndOffset>240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vakit</Text><BeginOffset>152</BeginOffset><EndOffset>157</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahkemeden bir kâtip eve gelir ve mirası paylaştırmak için ne var ne yoksa yazardı</Text><BeginOffset>158</BeginOffset><EndOffset>240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Osmanlı'da birisi vefat ettiği</Text><BeginOffset>121</BeginOffset><EndOffset>151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>189</BeginOffset><EndOffset>191</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahkemeden bir kâtip eve gelir</Text><BeginOffset>158</BeginOffset><EndOffset>188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mirası paylaştırmak için ne var ne yoksa yazardı</Text><BeginOffset>192</BeginOffset><EndOffset>240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>212</BeginOffset><EndOffset>216</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne var ne yoksa yazardı</Text><BeginOffset>217</BeginOffset><EndOffset>240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve mirası paylaştırmak</Text><BeginOffset>189</BeginOffset><EndOffset>211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ne var ne yoksa yazardı</Text><BeginOffset>217</BeginOffset><EndOffset>240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yorganı yazar, kırık kaşığı yazar, kilerdeki yarım küp turşuyu yazar</Text><BeginOffset>242</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Osmanlı'da birisi vefat ettiği vakit mahkemeden bir kâtip eve gelir ve mirası paylaştırmak için ne var ne yoksa yazardı. Yorganı yazar, kırık kaşığı yazar, kilerdeki yarım küp turşuyu yazar</Text><BeginOffset>121</BeginOffset><EndOffset>310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz senede bunlardan aşağı yukarı dokuz bin tane okudum</Text><BeginOffset>312</BeginOffset><EndOffset>368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Otuz senede bunlardan aşağı yukarı dokuz bin tane okudum</Text><BeginOffset>312</BeginOffset><EndOffset>368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Padişahlar hakkında pek bir şey bilmem, ama üç yüz yıl önce Bursa'da kimin kaç donu olduğunu size söyleyebilirim</Text><BeginOffset>370</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>410</BeginOffset><EndOffset>413</EndOffset></Span></Conn>
    <Arg1><Span><Text>Padişahlar hakkında pek bir şey bilmem</Text><BeginOffset>370</BeginOffset><EndOffset>408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz yıl önce Bursa'da kimin kaç donu olduğunu size söyleyebilirim</Text><BeginOffset>414</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Padişahlar hakkında pek bir şey bilmem, ama üç yüz yıl önce Bursa'da kimin kaç donu olduğunu size söyleyebilirim</Text><BeginOffset>370</BeginOffset><EndOffset>482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün sizi bunlardan bir tanesiyle tanıştıracağım</Text><BeginOffset>484</BeginOffset><EndOffset>533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün sizi bunlardan bir tanesiyle tanıştıracağım</Text><BeginOffset>484</BeginOffset><EndOffset>533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Rabia, kocasını genç yaşta kaybetmiş, kenar bir mahallede tek göz odada ölmüş</Text><BeginOffset>535</BeginOffset><EndOffset>616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Rabia, kocasını genç yaşta kaybetmiş, kenar bir mahallede tek göz odada ölmüş</Text><BeginOffset>535</BeginOffset><EndOffset>616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Listesi on bir satır</Text><BeginOffset>618</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Listesi on bir satır</Text><BeginOffset>618</BeginOffset><EndOffset>638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir döşeği, iki entarisi, bir de tenceresi var</Text><BeginOffset>640</BeginOffset><EndOffset>686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Listesi on bir satır. Bir döşeği, iki entarisi, bir de tenceresi var</Text><BeginOffset>618</BeginOffset><EndOffset>686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bu kaydı ilk defa doktora öğrencisi iken gördüm ve fişine “yoksul kadın” yazıp geçtim</Text><BeginOffset>688</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>728</BeginOffset><EndOffset>732</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüm</Text><BeginOffset>733</BeginOffset><EndOffset>739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kaydı ilk defa doktora öğrencisi</Text><BeginOffset>692</BeginOffset><EndOffset>727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>740</BeginOffset><EndOffset>742</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bu kaydı ilk defa doktora öğrencisi iken gördüm</Text><BeginOffset>688</BeginOffset><EndOffset>739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fişine “yoksul kadın” yazıp geçtim</Text><BeginOffset>743</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yazıp</Text><BeginOffset>765</BeginOffset><EndOffset>770</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçtim</Text><BeginOffset>771</BeginOffset><EndOffset>777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve fişine “yoksul kadın” yazıp</Text><BeginOffset>740</BeginOffset><EndOffset>770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>779</BeginOffset><EndOffset>785</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve fişine “yoksul kadın” yazıp geçtim</Text><BeginOffset>740</BeginOffset><EndOffset>777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonlara doğru tuhaf bir kalem vardı</Text><BeginOffset>786</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yalnız sonlara doğru tuhaf bir kalem vardı</Text><BeginOffset>779</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadının evinden yedi tane ipek çıkrığı çıkmıştı</Text><BeginOffset>823</BeginOffset><EndOffset>870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kadının evinden yedi tane ipek çıkrığı çıkmıştı</Text><BeginOffset>823</BeginOffset><EndOffset>870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek tenceresi olan insan yedi çıkrığı ne yapsın</Text><BeginOffset>872</BeginOffset><EndOffset>919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Tek tenceresi olan insan yedi çıkrığı ne yapsın</Text><BeginOffset>872</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâtip yanlış yazmıştır dedim</Text><BeginOffset>921</BeginOffset><EndOffset>949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>Kâtip yanlış yazmıştır dedim</Text><BeginOffset>921</BeginOffset><EndOffset>949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz tarihçiler anlamadığımız yerde hep kâtibi suçlarız</Text><BeginOffset>951</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>1007</BeginOffset><EndOffset>1011</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz tarihçiler anlamadığımız yerde hep kâtibi suçlarız</Text><BeginOffset>951</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisi cevap verecek durumda değildir</Text><BeginOffset>1012</BeginOffset><EndOffset>1050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz tarihçiler anlamadığımız yerde hep kâtibi suçlarız, zira kendisi cevap verecek durumda değildir</Text><BeginOffset>951</BeginOffset><EndOffset>1050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aradan on iki yıl geçti</Text><BeginOffset>1052</BeginOffset><EndOffset>1075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Aradan on iki yıl geçti</Text><BeginOffset>1052</BeginOffset><EndOffset>1075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bambaşka bir konu için mahkeme kayıtlarını tararken aynı isme, aynı mahallede bir daha rastladım</Text><BeginOffset>1077</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>tararken</Text><BeginOffset>1120</BeginOffset><EndOffset>1128</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı isme, aynı mahallede bir daha rastladım</Text><BeginOffset>1129</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bambaşka bir konu için mahkeme kayıtlarını tararken</Text><BeginOffset>1077</BeginOffset><EndOffset>1128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>aynı isme, aynı mahallede bir daha rastladım</Text><BeginOffset>1129</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İpekçi esnafı toplanmış, bizim Rabia'yı kadıya şikâyet ediyor</Text><BeginOffset>1175</BeginOffset><EndOffset>1236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1238</BeginOffset><EndOffset>1243</EndOffset></Span></Conn>
    <Arg1><Span><Text>İpekçi esnafı toplanmış, bizim Rabia'yı kadıya şikâyet ediyor</Text><BeginOffset>1175</BeginOffset><EndOffset>1236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hanım mahallenin dullarını odasına toplamış, her birinin önüne bir çıkrık koymuş ve çarşıdan ucuza iplik satıyormuş</Text><BeginOffset>1244</BeginOffset><EndOffset>1362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Meğer bu hanım mahallenin dullarını odasına toplamış</Text><BeginOffset>1238</BeginOffset><EndOffset>1290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birinin önüne bir çıkrık koymuş</Text><BeginOffset>1292</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1328</BeginOffset><EndOffset>1330</EndOffset></Span></Conn>
    <Arg1><Span><Text>her birinin önüne bir çıkrık koymuş</Text><BeginOffset>1292</BeginOffset><EndOffset>1327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarşıdan ucuza iplik satıyormuş</Text><BeginOffset>1331</BeginOffset><EndOffset>1362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1364</BeginOffset><EndOffset>1368</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meğer bu hanım mahallenin dullarını odasına toplamış, her birinin önüne bir çıkrık koymuş ve çarşıdan ucuza iplik satıyormuş</Text><BeginOffset>1238</BeginOffset><EndOffset>1362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim yoksul diye geçtiğim kadın basbayağı bir işletme sahibi</Text><BeginOffset>1369</BeginOffset><EndOffset>1430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani benim yoksul diye geçtiğim kadın basbayağı bir işletme sahibi</Text><BeginOffset>1364</BeginOffset><EndOffset>1430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadı kendisini çağırıyor, o da vekil göndereceğine kalkıp bizzat geliyor</Text><BeginOffset>1432</BeginOffset><EndOffset>1504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>göndereceğine</Text><BeginOffset>1469</BeginOffset><EndOffset>1482</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalkıp bizzat geliyor</Text><BeginOffset>1483</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vekil göndereceğine</Text><BeginOffset>1463</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kadı kendisini çağırıyor, o da vekil göndereceğine kalkıp bizzat geliyor</Text><BeginOffset>1432</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İfadesi iki cümle</Text><BeginOffset>1506</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İfadesi iki cümle</Text><BeginOffset>1506</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu efendiler bizi doyuracaksa çıkrıkları bugün yakarım, diyor. Doyurmayacaklarsa yolumdan çekilsinler</Text><BeginOffset>1525</BeginOffset><EndOffset>1626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>doyuracaksa</Text><BeginOffset>1543</BeginOffset><EndOffset>1554</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıkrıkları bugün yakarım, diyor</Text><BeginOffset>1555</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu efendiler bizi doyuracaksa</Text><BeginOffset>1525</BeginOffset><EndOffset>1554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu efendiler bizi doyuracaksa çıkrıkları bugün yakarım, diyor</Text><BeginOffset>1525</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doyurmayacaklarsa yolumdan çekilsinler</Text><BeginOffset>1588</BeginOffset><EndOffset>1626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>Doyurmayacaklarsa</Text><BeginOffset>1588</BeginOffset><EndOffset>1605</EndOffset></Span></Conn>
    <Arg1><Span><Text>yolumdan çekilsinler</Text><BeginOffset>1606</BeginOffset><EndOffset>1626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doyurmayacaklarsa</Text><BeginOffset>1588</BeginOffset><EndOffset>1605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Doyurmayacaklarsa yolumdan çekilsinler</Text><BeginOffset>1588</BeginOffset><EndOffset>1626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadı ne karar vermiş dersiniz</Text><BeginOffset>1628</BeginOffset><EndOffset>1657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1633</BeginOffset><EndOffset>1635</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyoruz</Text><BeginOffset>1659</BeginOffset><EndOffset>1669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadı ne karar vermiş dersiniz</Text><BeginOffset>1628</BeginOffset><EndOffset>1657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bilmiyoruz</Text><BeginOffset>1659</BeginOffset><EndOffset>1669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterin o köşesini fare yemiş</Text><BeginOffset>1671</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="gerçekten de">
    <Conn/>
    <Arg1><Span><Text>Defterin o köşesini fare yemiş</Text><BeginOffset>1671</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vallahi şaka yapmıyorum, tam hükmün olduğu yerde ceviz kadar bir delik var</Text><BeginOffset>1703</BeginOffset><EndOffset>1777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1779</BeginOffset><EndOffset>1784</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyoruz. Defterin o köşesini fare yemiş. Vallahi şaka yapmıyorum, tam hükmün olduğu yerde ceviz kadar bir delik var</Text><BeginOffset>1659</BeginOffset><EndOffset>1777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tereke bu davadan dokuz sene sonrasına ait ve çıkrıklar hâlâ odada duruyor</Text><BeginOffset>1785</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1828</BeginOffset><EndOffset>1830</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat tereke bu davadan dokuz sene sonrasına ait</Text><BeginOffset>1779</BeginOffset><EndOffset>1827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıkrıklar hâlâ odada duruyor</Text><BeginOffset>1831</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Binaenaleyh</Text><BeginOffset>1861</BeginOffset><EndOffset>1872</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat tereke bu davadan dokuz sene sonrasına ait ve çıkrıklar hâlâ odada duruyor</Text><BeginOffset>1779</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hocalarımın tabiriyle söyleyeyim, esnafın pek muvaffak olamadığına hükmedebiliriz</Text><BeginOffset>1874</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Binaenaleyh, hocalarımın tabiriyle söyleyeyim, esnafın pek muvaffak olamadığına hükmedebiliriz</Text><BeginOffset>1861</BeginOffset><EndOffset>1955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben tabii dayanamadım, atladım Bursa'ya gittim</Text><BeginOffset>1957</BeginOffset><EndOffset>2003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben tabii dayanamadım, atladım Bursa'ya gittim</Text><BeginOffset>1957</BeginOffset><EndOffset>2003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahallenin adı duruyor, kendisi ise bir katlı otoparkın altında kalmış</Text><BeginOffset>2005</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2037</BeginOffset><EndOffset>2040</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mahallenin adı duruyor</Text><BeginOffset>2005</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisi</Text><BeginOffset>2029</BeginOffset><EndOffset>2036</EndOffset></Span><Span><Text>bir katlı otoparkın altında kalmış</Text><BeginOffset>2041</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Mahallenin adı duruyor, kendisi ise bir katlı otoparkın altında kalmış</Text><BeginOffset>2005</BeginOffset><EndOffset>2075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimde eski bir haritayla yarım gün o civarda dolaştım</Text><BeginOffset>2077</BeginOffset><EndOffset>2131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Elimde eski bir haritayla yarım gün o civarda dolaştım</Text><BeginOffset>2077</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odanın bulunması gereken yerin tam karşısında, bir bodrum katından makine sesleri geliyordu</Text><BeginOffset>2133</BeginOffset><EndOffset>2224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Odanın bulunması gereken yerin tam karşısında, bir bodrum katından makine sesleri geliyordu</Text><BeginOffset>2133</BeginOffset><EndOffset>2224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğildim, pencereden baktım</Text><BeginOffset>2226</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eğildim, pencereden baktım</Text><BeginOffset>2226</BeginOffset><EndOffset>2252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçeride altı yedi kadın havlu kenarı dikiyordu ve kapıda tabela yoktu</Text><BeginOffset>2254</BeginOffset><EndOffset>2323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2301</BeginOffset><EndOffset>2303</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçeride altı yedi kadın havlu kenarı dikiyordu</Text><BeginOffset>2254</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıda tabela yoktu</Text><BeginOffset>2304</BeginOffset><EndOffset>2323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İçeride altı yedi kadın havlu kenarı dikiyordu ve kapıda tabela yoktu</Text><BeginOffset>2254</BeginOffset><EndOffset>2323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hadise benim uykularımı kaçırdı</Text><BeginOffset>2325</BeginOffset><EndOffset>2359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu hadise benim uykularımı kaçırdı</Text><BeginOffset>2325</BeginOffset><EndOffset>2359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadını yanlış okuduysam kim bilir daha kaçını yanlış okumuştum</Text><BeginOffset>2361</BeginOffset><EndOffset>2427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>okuduysam</Text><BeginOffset>2379</BeginOffset><EndOffset>2388</EndOffset></Span></Conn>
    <Arg1><Span><Text>kim bilir daha kaçını yanlış okumuştum</Text><BeginOffset>2389</BeginOffset><EndOffset>2427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadını yanlış okuduysam</Text><BeginOffset>2361</BeginOffset><EndOffset>2388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>2429</BeginOffset><EndOffset>2442</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hadise benim uykularımı kaçırdı. Bir kadını yanlış okuduysam kim bilir daha kaçını yanlış okumuştum</Text><BeginOffset>2325</BeginOffset><EndOffset>2427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün eski fişlerimi indirdim ve bu sefer yalnızca aletleri saydım</Text><BeginOffset>2443</BeginOffset><EndOffset>2509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2473</BeginOffset><EndOffset>2475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun üzerine bütün eski fişlerimi indirdim</Text><BeginOffset>2429</BeginOffset><EndOffset>2472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sefer yalnızca aletleri saydım</Text><BeginOffset>2476</BeginOffset><EndOffset>2509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine bütün eski fişlerimi indirdim ve bu sefer yalnızca aletleri saydım</Text><BeginOffset>2429</BeginOffset><EndOffset>2509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dönemin tüccar mektupları, şehirdeki ipliğin büyük kısmının evlerden geldiğini ima eder</Text><BeginOffset>2511</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Filhakika</Text><BeginOffset>2602</BeginOffset><EndOffset>2611</EndOffset></Span></Conn>
    <Arg1><Span><Text>O dönemin tüccar mektupları, şehirdeki ipliğin büyük kısmının evlerden geldiğini ima eder</Text><BeginOffset>2511</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her beş kadın terekesinin birinde ya tezgâh ya çıkrık çıktı</Text><BeginOffset>2612</BeginOffset><EndOffset>2671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2692</BeginOffset><EndOffset>2695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Filhakika her beş kadın terekesinin birinde ya tezgâh ya çıkrık çıktı</Text><BeginOffset>2602</BeginOffset><EndOffset>2671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnaf listelerinde</Text><BeginOffset>2673</BeginOffset><EndOffset>2691</EndOffset></Span><Span><Text>tek bir kadın adı geçmiyor</Text><BeginOffset>2696</BeginOffset><EndOffset>2722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Esnaf listelerinde ise tek bir kadın adı geçmiyor</Text><BeginOffset>2673</BeginOffset><EndOffset>2722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz yıllarca o listelere baktığımız için kadınların çalışmadığını yazmışız</Text><BeginOffset>2724</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2760</BeginOffset><EndOffset>2764</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların çalışmadığını yazmışız</Text><BeginOffset>2765</BeginOffset><EndOffset>2798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllarca o listelere baktığımız</Text><BeginOffset>2728</BeginOffset><EndOffset>2759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>2800</BeginOffset><EndOffset>2807</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların çalışmadığını yazmışız</Text><BeginOffset>2765</BeginOffset><EndOffset>2798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadınlar çalışıyormuş, sadece sayılmıyormuş</Text><BeginOffset>2808</BeginOffset><EndOffset>2851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Keza</Text><BeginOffset>2853</BeginOffset><EndOffset>2857</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halbuki kadınlar çalışıyormuş, sadece sayılmıyormuş</Text><BeginOffset>2800</BeginOffset><EndOffset>2851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklar ve köleler de ancak bir kavga çıktığında kayda giriyor</Text><BeginOffset>2858</BeginOffset><EndOffset>2921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>2897</BeginOffset><EndOffset>2907</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayda giriyor</Text><BeginOffset>2908</BeginOffset><EndOffset>2921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak bir kavga çıktığında</Text><BeginOffset>2881</BeginOffset><EndOffset>2907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Esnaf listelerinde ise tek bir kadın adı geçmiyor. Biz yıllarca o listelere baktığımız için kadınların çalışmadığını yazmışız. Halbuki kadınlar çalışıyormuş, sadece sayılmıyormuş. Keza çocuklar ve köleler de ancak bir kavga çıktığında kayda giriyor</Text><BeginOffset>2673</BeginOffset><EndOffset>2921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arşiv dediğiniz şey geçmişin aynası değildir, devletin merak ettiği şeylerin listesidir</Text><BeginOffset>2923</BeginOffset><EndOffset>3010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Arşiv dediğiniz şey geçmişin aynası değildir</Text><BeginOffset>2923</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>devletin merak ettiği şeylerin listesidir</Text><BeginOffset>2969</BeginOffset><EndOffset>3010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Arşiv dediğiniz şey geçmişin aynası değildir, devletin merak ettiği şeylerin listesidir</Text><BeginOffset>2923</BeginOffset><EndOffset>3010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu niye size anlatıyorum</Text><BeginOffset>3012</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>niye</Text><BeginOffset>3017</BeginOffset><EndOffset>3021</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü aynı defteri biz bugün de tutuyoruz</Text><BeginOffset>3040</BeginOffset><EndOffset>3081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu niye size anlatıyorum</Text><BeginOffset>3012</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>3040</BeginOffset><EndOffset>3045</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu niye size anlatıyorum</Text><BeginOffset>3012</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı defteri biz bugün de tutuyoruz</Text><BeginOffset>3046</BeginOffset><EndOffset>3081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Çünkü aynı defteri biz bugün de tutuyoruz</Text><BeginOffset>3040</BeginOffset><EndOffset>3081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim rahmetli annem kırk yıl boyunca bütün mahalleye gelinlik dikti ve beni o parayla okuttu. Devletin elindeki bütün evrakta mesleği ev hanımı olarak görünür</Text><BeginOffset>3083</BeginOffset><EndOffset>3242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3152</BeginOffset><EndOffset>3154</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim rahmetli annem kırk yıl boyunca bütün mahalleye gelinlik dikti</Text><BeginOffset>3083</BeginOffset><EndOffset>3151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni o parayla okuttu</Text><BeginOffset>3155</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Benim rahmetli annem kırk yıl boyunca bütün mahalleye gelinlik dikti ve beni o parayla okuttu</Text><BeginOffset>3083</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devletin elindeki bütün evrakta mesleği ev hanımı olarak görünür</Text><BeginOffset>3178</BeginOffset><EndOffset>3242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Devletin elindeki bütün evrakta mesleği ev hanımı olarak görünür</Text><BeginOffset>3178</BeginOffset><EndOffset>3242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yüz sene sonra benim gibi bir sersem o evrakı bulacak, bu kadın hiç çalışmamış diye makale yazacak</Text><BeginOffset>3244</BeginOffset><EndOffset>3345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3347</BeginOffset><EndOffset>3355</EndOffset></Span></Conn>
    <Arg1><Span><Text>Devletin elindeki bütün evrakta mesleği ev hanımı olarak görünür. Üç yüz sene sonra benim gibi bir sersem o evrakı bulacak, bu kadın hiç çalışmamış diye makale yazacak</Text><BeginOffset>3178</BeginOffset><EndOffset>3345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her dönem öğrencilerime aynı ödevi veriyorum</Text><BeginOffset>3356</BeginOffset><EndOffset>3400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O yüzden her dönem öğrencilerime aynı ödevi veriyorum</Text><BeginOffset>3347</BeginOffset><EndOffset>3400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bayramda memlekete gidince ailenin en yaşlısını karşılarına oturtuyorlar ve evdeki on eşyanın hikâyesini yazıyorlar</Text><BeginOffset>3402</BeginOffset><EndOffset>3517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>3421</BeginOffset><EndOffset>3428</EndOffset></Span></Conn>
    <Arg1><Span><Text>ailenin en yaşlısını karşılarına oturtuyorlar ve evdeki on eşyanın hikâyesini yazıyorlar</Text><BeginOffset>3429</BeginOffset><EndOffset>3517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bayramda memlekete gidince</Text><BeginOffset>3402</BeginOffset><EndOffset>3428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3475</BeginOffset><EndOffset>3477</EndOffset></Span></Conn>
    <Arg1><Span><Text>ailenin en yaşlısını karşılarına oturtuyorlar</Text><BeginOffset>3429</BeginOffset><EndOffset>3474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evdeki on eşyanın hikâyesini yazıyorlar</Text><BeginOffset>3478</BeginOffset><EndOffset>3517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bayramda memlekete gidince ailenin en yaşlısını karşılarına oturtuyorlar ve evdeki on eşyanın hikâyesini yazıyorlar</Text><BeginOffset>3402</BeginOffset><EndOffset>3517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bölümün deposunda şu an bin dört yüz tane böyle dosya birikti</Text><BeginOffset>3519</BeginOffset><EndOffset>3580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O yüzden her dönem öğrencilerime aynı ödevi veriyorum. Bayramda memlekete gidince ailenin en yaşlısını karşılarına oturtuyorlar ve evdeki on eşyanın hikâyesini yazıyorlar. Bölümün deposunda şu an bin dört yüz tane böyle dosya birikti</Text><BeginOffset>3347</BeginOffset><EndOffset>3580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size de tavsiye ederim, bir öğleden sonranızı alır</Text><BeginOffset>3582</BeginOffset><EndOffset>3632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3634</BeginOffset><EndOffset>3640</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size de tavsiye ederim, bir öğleden sonranızı alır</Text><BeginOffset>3582</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazdığınızı farelerin ulaşamayacağı bir yere koyun</Text><BeginOffset>3641</BeginOffset><EndOffset>3691</EndOffset></Span></Arg2>
  </Relation>
</Document>
